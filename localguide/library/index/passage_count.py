"""What there is to answer from, found without reading a guide or changing the index."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from localguide.errors import SetupError
from localguide.library.index.indexing import index_file
from localguide.library.index.signatures import Signature, scan_folder, signature_of
from localguide.library.index.store import Manifest, read_manifest
from localguide.settings.profiles import EmbedderSpec


class PassageCounter:
    """Counts passages for the health check, from the manifest and the folder's listing."""

    def __init__(self, find_guides: Callable[[], Path], index_root: Path, embedder: EmbedderSpec) -> None:
        self._find_guides, self._index_root, self._embedder = find_guides, index_root, embedder
        self._signature: Signature | None = None
        self._manifest: Manifest | None = None
        self._path = index_root

    def passages(self) -> int | None:
        """Returns the passages of the guides that are still there, or None if nothing can be answered."""
        guides = self._find_guides()
        # A server that loses its index on disk goes on with the one in memory, so the last count stands.
        with suppress(SetupError, OSError):
            self._path = index_file(guides, self._index_root, self._embedder)
            if (signature := signature_of(self._path)) != self._signature:
                self._manifest, self._signature = read_manifest(self._path) or self._manifest, signature
        manifest, found = self._manifest, scan_folder(guides, without=self._path.parent)
        files = {name: found[name] for name in found if name != "city.yaml" and not name.startswith(".")}
        if manifest is None or not files:
            return None
        gone = sum(record.passages for location, record in manifest.files.items() if location not in files)
        passages = max(manifest.passages - gone, 0)
        # The next question has a new file read.
        awaits_reading = not files.items() <= manifest.survey.items()
        return passages if passages or manifest.own.places or manifest.own.answers or awaits_reading else None

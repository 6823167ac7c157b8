"""A city's guides and index, on their way into a pack and out of it."""

import json
from pathlib import Path, PurePosixPath

import numpy as np
from pydantic import TypeAdapter

from localguide.errors import InputError, SetupError
from localguide.language import locale_files
from localguide.language.catalog import Languages
from localguide.library.city import City, read_city
from localguide.library.documents import Passage
from localguide.library.index import store
from localguide.library.index.signatures import scan_folder, signature_of
from localguide.library.index.store import StoredIndex
from localguide.library.map_files import extracts_in, map_files_in
from localguide.library.place_table.fetched import RECORD_FILE
from localguide.library.readers import READERS, sidecar_of
from localguide.library.recordings import VIDEO_SUFFIXES
from localguide.maps.stored_format import is_usable
from localguide.operations.packs import disk
from localguide.operations.packs.archive import TOO_NEW, Pack
from localguide.operations.packs.keys import KeyFinder
from localguide.settings.files import as_yaml, read_yaml
from localguide.settings.kiosk import KIOSK_FILE, read_kiosk
from localguide.support.atomic import copy_atomically

_PASSAGES = TypeAdapter(list[Passage])
_CITY_FILE = "city.yaml"
_RECORDS, _TEXTS, _VECTORS = "index/files.json", "index/passages.json", "index/vectors.f32"
_MAP = "index/city.map"
_FLOAT = "<f4"


def city_members(guides: Path, index: StoredIndex, indexes: Path, keys: KeyFinder) -> dict[str, Path | bytes]:
    """Returns the guides, the map and their index, by their names in a pack. Other files stay behind."""
    records = {name: record for name, record in index.manifest.files.items() if record.digest}
    if missing := [name for name in records if not (guides / name).is_file()]:
        raise InputError(f"{missing[0]} has gone, or has a name that is not UTF-8")
    paths = {guides / name for name in records}
    paths |= {sidecar_of(guides / name) for name, record in records.items() if record.sidecar}
    paths |= {path for path in guides.iterdir() if path.is_file() and _is_the_operators(path)}
    paths |= set(locale_files.files_in(guides))
    paths |= set(map_files_in(guides)) - set(extracts_in(guides))
    members: dict[str, Path | bytes] = {}
    its_map = index.manifest.map.model_copy(update={"files": {}, "faults": [], "extract": None})
    if (extract := index.manifest.map.extract) and extract.stored:
        its_map.extract = extract
        # Being compressed, it shows no key.
        members |= {f"guides/{extract.location}": guides / extract.location, _MAP: indexes / extract.stored}
    for path in sorted(paths):
        # A video may not fit in memory, and what it says is checked with the passages.
        if path.suffix.lower() not in VIDEO_SUFFIXES:
            keys.check(str(path), path.read_bytes())
        members[f"guides/{path.relative_to(guides).as_posix()}"] = path
    # A PDF or a DOCX shows its text only once it has been read.
    for passage in index.passages:
        keys.check(str(guides / passage.location), passage.headed_text.encode())
    manifest = index.manifest.model_copy(update={"files": records, "survey": {}, "map": its_map})
    return members | {
        _RECORDS: manifest.model_dump_json().encode(),
        _TEXTS: _PASSAGES.dump_json(index.passages),
        _VECTORS: index.vectors.astype(_FLOAT).tobytes(),
    }


def _is_the_operators(path: Path) -> bool:
    is_table = path.stem.lower() in {"places", "answers"} and path.suffix.lower() in READERS
    return is_table or path.name in {_CITY_FILE, KIOSK_FILE, RECORD_FILE}


def read_packed_index(pack: Pack) -> StoredIndex:
    """Returns the pack's index, checked against its guides."""
    try:
        written = json.loads(records := pack.read(_RECORDS))
        if written["format"] > store.FORMAT or written["readers"] > store.READERS_VERSION:
            raise InputError(TOO_NEW)
        manifest = store.IndexManifest.model_validate_json(records)
        passages = _PASSAGES.validate_json(pack.read(_TEXTS))
        rows = np.frombuffer(pack.read(_VECTORS), _FLOAT).reshape(len(passages), -1 if passages else 1)
    except (ValueError, TypeError, KeyError, RecursionError) as error:
        raise InputError("its index is not valid") from error
    guides = pack.manifest.under("guides")
    digests = {name: entry.sha256 + PurePosixPath(name).suffix.lower() for name, entry in guides.items()}
    if hidden := [name for name in guides if "/." in f"/{name}" and name != RECORD_FILE]:
        raise InputError(f"it holds the hidden file {hidden[0]!r}")
    extract = manifest.map.extract
    if not (
        guides
        and (extract is None or digests.get(extract.location) == f"{extract.digest}.pbf")
        and manifest.passages == len(passages)
        and rows.shape[1]
        and np.isfinite(rows).all()
        and all(passage.location in guides for passage in passages)
        and all(name in digests and digests[name] == record.digest for name, record in manifest.files.items())
    ):
        raise InputError("its index does not belong to its guides")
    return StoredIndex(manifest, passages, rows.astype(np.float32))


def extract_guides(pack: Pack, folder: Path, known_as: str) -> None:
    """Extracts the guides and checks their settings. `known_as` is the name that the folder will have."""
    for name in pack.manifest.under("guides"):
        pack.extract(f"guides/{name}", folder / name)
    try:
        read_kiosk(folder, Languages(folder).codes)
        read_city(folder)
    except SetupError as error:
        cause = str(error).replace(str(folder), "guides")
        raise InputError(f"its settings are not valid ({cause})") from error
    path = folder / _CITY_FILE
    city = read_yaml(path, City) if path.exists() else City()
    # A city with no name of its own goes by its folder's.
    if not city.name and known_as != pack.manifest.city:
        named = city.model_dump(exclude_unset=True) | {"name": pack.manifest.city.replace("-", " ").title()}
        disk.put(path, as_yaml(named))


def extract_map(pack: Pack, index: StoredIndex, scratch: Path, indexes: Path) -> None:
    """Puts the pack's stored map among the city's. Its name follows its content, so it disturbs no other."""
    if not (name := index.manifest.map.stored):
        return
    from localguide.maps.store import read_stored_extract

    pack.extract(_MAP, path := scratch / name)
    try:
        # One of an older format is imported again.
        if is_usable(path):
            if read_stored_extract(path) is None:
                raise InputError("its map is not valid")
            # The newest stays, for the city that is being served and for `--undo`.
            for older in sorted(indexes.glob("*.map"), key=lambda it: it.stat().st_mtime_ns)[:-1]:
                older.unlink()
            copy_atomically(path, indexes / name)
    except SetupError as error:
        raise InputError(TOO_NEW) from error


def with_signatures_from(index: StoredIndex, folder: Path, embedder: dict[str, str]) -> StoredIndex:
    """Returns the index with the signatures of the files in `folder`.

    As if it had been built from this copy. Renaming a folder moves none of its files' signatures.
    """
    files = {
        name: record.model_copy(
            update={"stamp": signature_of(folder / name), "sidecar": signature_of(sidecar_of(folder / name))}
        )
        for name, record in index.manifest.files.items()
    }
    its_map = index.manifest.map.model_copy(deep=True)
    if its_map.extract:
        its_map.extract.stamp = signature_of(folder / its_map.extract.location)
    changes = {
        "files": files,
        "survey": scan_folder(folder, without=folder),
        "embedder": embedder,
        "map": its_map,
    }
    return StoredIndex(index.manifest.model_copy(update=changes), index.passages, index.vectors)

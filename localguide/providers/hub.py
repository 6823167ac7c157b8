"""Hugging Face models on this machine, and their revisions. Only `download_model` ever makes a request."""

import hashlib
import json
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path, PurePosixPath

from localguide.errors import ServiceError, SetupError
from localguide.providers.privacy import keep_local

_WANTED = ["*.json", "*.txt", "*.model", "model*.safetensors", "*/model.safetensors"]
# Numbered folders are sentence-transformers modules; the others hold exports and training logs.
_UNWANTED = ["[!0-9]*/*"]
_TOKENIZERS = ("tokenizer.json", "vocab.txt", "vocab.json", "*.model")
# No code and no pickle.
_KINDS = {".json", ".txt", ".model", ".safetensors"}
_ANSWER_SECONDS = 30


def local_model(name: str) -> Path:
    """Returns the folder of a model, given as a folder or by its name in the Hugging Face cache."""
    folder = _find(name)
    if folder is None:
        raise SetupError(f"The model {name} is missing or only partly downloaded. Run `localguide setup`.")
    return folder


def is_downloaded(name: str) -> bool:
    return _find(name) is not None


def download_model(name: str) -> Path:
    """Downloads what is missing of a model, and returns its folder. Raises `ServiceError` on failure."""
    if folder := _find(name):
        return folder
    import httpx2
    from huggingface_hub import model_info, snapshot_download
    from huggingface_hub.errors import OfflineModeIsEnabled, RepositoryNotFoundError
    from socksio import SOCKSError

    try:
        # snapshot_download's own first request has no timeout, and can hang for good.
        listed = model_info(name, timeout=_ANSWER_SECONDS).siblings or []
        if not any(file.rfilename.endswith(".safetensors") for file in listed):
            raise SetupError(f"{name} has no safetensors weights, and pickles can run code. Choose another.")
        snapshot_download(name, allow_patterns=_WANTED, ignore_patterns=_UNWANTED)
    except RepositoryNotFoundError as error:
        raise SetupError(
            f"Hugging Face has no public model {name}. Check its name in models.yaml, or set HF_TOKEN."
        ) from error
    except OfflineModeIsEnabled as error:
        raise SetupError(f"Cannot download {name} while HF_HUB_OFFLINE is set. Unset it.") from error
    except (httpx2.HTTPError, SOCKSError, OSError, RuntimeError) as error:
        cause = str(error).partition("\n")[0] or type(error).__name__
        raise ServiceError(
            f"Could not download {name} from Hugging Face ({cause}). "
            "Check the connection and the disk, then run `localguide setup` again."
        ) from error
    return local_model(name)


def cache_folder(name: str) -> Path:
    """Returns where the Hugging Face cache keeps a model's revisions, whether or not it has any."""
    keep_local()
    from huggingface_hub.constants import HF_HUB_CACHE

    return Path(HF_HUB_CACHE, f"models--{name.replace('/', '--')}").absolute()


def assets_folder() -> Path:
    """Returns the folder for what we make from models. It is beside the cache, so state folders share it."""
    keep_local()
    from huggingface_hub.constants import HF_ASSETS_CACHE

    return Path(HF_ASSETS_CACHE, "localguide").absolute()


def cached_revision(name: str) -> str:
    """Returns the name of the model's folder, which in the cache is Hugging Face's commit."""
    if not Path(name).expanduser().is_dir():
        # Importing Hugging Face's own look-up takes longer than checking a whole index.
        with suppress(OSError):
            return (cache_folder(name) / "refs" / "main").read_text("ascii")
    return local_model(name).name


def revision_of(name: str) -> str:
    """Returns the revision of a model's weights: Hugging Face's commit, or a digest of its files."""
    if not Path(name).expanduser().is_dir():
        return cached_revision(name)
    return fingerprint(model_files(local_model(name)))


def model_files(folder: Path) -> dict[str, Path]:
    """Returns a model's files by their names within its folder."""
    found = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*"))}
    return {name: path for name, path in found.items() if path.is_file() and is_model_file(name)}


def is_model_file(name: str) -> bool:
    """Returns whether a model may hold a file of this name: no code, no pickle and nothing hidden."""
    return PurePosixPath(name).suffix in _KINDS and "/." not in f"/{name}"


def _find(name: str) -> Path | None:
    own = Path(name).expanduser()
    if own.is_dir():
        if not _is_loadable(own):
            raise SetupError(
                f"{own} is not a model: it needs config.json, a tokenizer and safetensors weights."
            )
        return own.resolve()
    keep_local()
    from huggingface_hub import snapshot_download
    from huggingface_hub.errors import HFValidationError, IncompleteSnapshotError, LocalEntryNotFoundError

    try:
        cached = snapshot_download(
            name, local_files_only=True, allow_patterns=_WANTED, ignore_patterns=_UNWANTED
        )
    except HFValidationError as error:
        raise SetupError(f"{name} is neither a folder nor a Hugging Face name. Mend models.yaml.") from error
    except (IncompleteSnapshotError, LocalEntryNotFoundError):
        return None
    # A cache filled by another program has no list of files for the library to check against.
    return Path(cached) if _is_loadable(Path(cached)) else None


def _is_loadable(folder: Path) -> bool:
    def holds(*patterns: str) -> bool:
        return any(path.is_file() for pattern in patterns for path in folder.glob(pattern))

    return holds("config.json") and holds("*.safetensors") and holds(*_TOKENIZERS)


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def fingerprint(files: Mapping[str, Path]) -> str:
    """Returns one digest of the files' names and contents."""
    listed = json.dumps({name: _remembered_digest(path) for name, path in files.items()}, sort_keys=True)
    return hashlib.sha256(listed.encode()).hexdigest()[:32]


def _remembered_digest(path: Path) -> str:
    """Returns a file's digest. That of a large one is cached for as long as the file is unchanged."""
    stat = path.stat()
    return _digest_at(path, stat.st_size, stat.st_ctime_ns) if stat.st_size > 2**20 else sha256_of(path)


@lru_cache(maxsize=256)
def _digest_at(path: Path, *_signature: int) -> str:
    return sha256_of(path)

"""The program itself, for a pack: wheels made from what is installed here, and Ollama. No network is used."""

import base64
import csv
import hashlib
import io
import re
import tomllib
import zipfile
from importlib import metadata
from pathlib import Path

import yaml
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import localguide
from localguide.errors import SetupError
from localguide.operations.packs import disk
from localguide.operations.packs.keys import KeyFinder, without_logins
from localguide.providers.chat.ollama_server import find_program
from localguide.settings.files import as_yaml

_EXTRAS = ("voice", "photo")
_LEFT_BY_PIP = {"RECORD", "INSTALLER", "REQUESTED", "direct_url.json"}
_LIBRARY = re.compile(r".*\.(?:so(?:\.\d+)*|dylib|dll)")
# On macOS, Ollama's app and its archive keep these beside the program, and have no `lib/ollama`.
_BESIDE_OLLAMA = ("llama-server", "llama-quantize", "lib*.dylib", "lib*.so", "*.metallib", "mlx*/**/*")


def installed_packages(shipped: Path) -> list[metadata.Distribution]:
    """Returns localguide and all that it needs, with the extras that are installed."""
    found = {"localguide": metadata.distribution("localguide")}
    seen: set[tuple[str, str]] = set()
    own = _own_needs(shipped)
    pending = [(*need, bool(extra)) for extra in ("", *_EXTRAS) for need in _needs(own, extra)]
    while pending:
        wanted, extra, is_optional = pending.pop(0)
        if (key := canonicalize_name(wanted), extra) in seen:
            continue
        try:
            package = found[key] = metadata.distribution(key)
        except metadata.PackageNotFoundError as error:
            if is_optional:
                continue
            raise SetupError(f"The package {key} is not installed. Install localguide again.") from error
        seen.add((key, extra))
        pending += [(*need, False) for need in _needs(package.requires or [], extra)]
    return list(found.values())


def _own_needs(shipped: Path) -> list[str]:
    """Returns localguide's requirements. A checkout's are ahead of what pip noted when it was installed."""
    if not (path := shipped / "pyproject.toml").exists():
        return metadata.requires("localguide") or []
    project = tomllib.loads(path.read_text("utf-8"))["project"]
    extras = project["optional-dependencies"]
    return [
        *project["dependencies"],
        *(f"{line}; extra == '{name}'" for name in _EXTRAS for line in extras[name]),
    ]


def _needs(lines: list[str], extra: str) -> list[tuple[str, str]]:
    """Returns each package, alone and with each extra that is asked of it."""
    return [
        (need.name, asked)
        for need in map(Requirement, lines)
        if (need.marker.evaluate({"extra": extra}) if need.marker else not extra)
        for asked in ("", *need.extras)
    ]


def write_wheel(package: metadata.Distribution, folder: Path, shipped: Path, keys: KeyFinder) -> Path:
    """Writes an installed package as a wheel in `folder`, and returns its path."""
    about = package.read_text("WHEEL")
    if not (about and package.files):
        raise SetupError(f"{package.name} was not installed from a wheel, so it cannot be packed.")
    info = next(file.parts[0] for file in package.files if file.parts[0].endswith(".dist-info"))
    files: dict[str, Path | bytes] = {
        file.as_posix(): Path(str(file.locate()))
        for file in package.files
        if file.parts[0] != ".."
        and "__pycache__" not in file.parts
        and not (file.parts[0] == info and file.name in _LEFT_BY_PIP)
    }
    if package.name == "localguide":
        files = {name: path for name, path in files.items() if name.startswith(info)}
        files |= _own_files(shipped, keys)
    tags = [line.split()[1].split("-") for line in about.splitlines() if line.startswith("Tag:")]
    tag = "-".join(".".join(dict.fromkeys(column)) for column in zip(*tags, strict=True))
    path = folder / f"{canonicalize_name(package.name).replace('-', '_')}-{package.version}-{tag}.whl"
    record = csv.writer(listed := io.StringIO(), lineterminator="\n")
    with zipfile.ZipFile(path, "w") as wheel:
        for name, source in files.items():
            content = source if isinstance(source, bytes) else source.read_bytes()
            header = zipfile.ZipInfo(name)
            header.external_attr = (0o100644 if isinstance(source, bytes) else source.stat().st_mode) << 16
            wheel.writestr(header, content, zipfile.ZIP_DEFLATED, compresslevel=1)
            digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
            record.writerow([name, f"sha256={digest}", len(content)])
        record.writerow([f"{info}/RECORD", "", ""])
        wheel.writestr(f"{info}/RECORD", listed.getvalue())
    return path


def _own_files(shipped: Path, keys: KeyFinder) -> dict[str, Path | bytes]:
    """Returns localguide's code and `models.yaml`, by their names in its wheel.

    With no starter guide: in a checkout, that folder holds the user's own cities too.
    """
    code = {
        f"localguide/{name}": path
        for name, path in disk.files_in(Path(localguide.__file__).parent).items()
        if not re.search(r"^shipped/|(?:^|/)(?:\.|__pycache__)", name)
    }
    written = yaml.safe_load((shipped / "models.yaml").read_bytes())
    models = as_yaml(without_logins(written))
    keys.check(str(shipped / "models.yaml"), models)
    return {**code, "localguide/shipped/models.yaml": models}


def ollama_members(state: Path) -> dict[str, Path]:
    """Returns Ollama's program and libraries, by their names in a pack.

    Ollama looks for its libraries by their place beside it, so it runs from any folder.
    """
    if (found := find_program(state)) is None:
        raise SetupError("Ollama is not installed here, so it cannot be packed. Run `localguide setup`.")
    program = Path(found).resolve()
    prefix = program.parent.parent
    beside = sorted(path for name in _BESIDE_OLLAMA for path in program.parent.glob(name) if path.is_file())
    files = {f"bin/{path.relative_to(program.parent).as_posix()}": path for path in (program, *beside)}
    for start, within in ((prefix, "lib/ollama"), (program.parent, "bin/lib/ollama")):
        files |= {f"{within}/{name}": path for name, path in disk.files_in(start / "lib/ollama").items()}
    if (prefix / "conda-meta").is_dir():
        # A link that ends in .so is only for building programs.
        files |= {
            f"lib/{path.name}": path
            for path in sorted((prefix / "lib").glob("*"))
            if _LIBRARY.fullmatch(path.name)
            and path.is_file()
            and not (path.suffix == ".so" and path.is_symlink())
        }
    return {f"ollama/{name}": path for name, path in files.items()}

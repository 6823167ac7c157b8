"""Which folder a pack fills, and whether that folder may be replaced."""

from itertools import islice
from pathlib import Path

from localguide.errors import InputError
from localguide.library.index.folder_versions import VERSION_FILE, packs_folder_of
from localguide.library.index.indexing import indexes_of
from localguide.library.readers import READERS
from localguide.library.sidecars import SIDECAR_SUFFIXES
from localguide.operations.packs.manifest import check_city_name
from localguide.operations.packs.switching import backups_of
from localguide.settings.options import Settings

_FILES_LOOKED_AT = 2000


def folder_for(settings: Settings, city: str) -> Path:
    """Returns the folder that a pack of this city fills."""
    if settings.guides:
        return settings.guides.expanduser().resolve()
    wanted = settings.city or city
    check_city_name(wanted)
    known = (name for name in settings.folders.cities() if name.lower() == wanted.lower())
    return (settings.folders.guides / next(known, wanted)).resolve()


def last_unpacked(settings: Settings) -> Path | None:
    """Returns the folder of the city that the settings name, or else of the one unpacked last."""
    if settings.guides or settings.city:
        return folder_for(settings, "")
    own = settings.folders.guides
    switched = (own / packs.name[1 : -len(".packs")] for packs in own.glob(".?*.packs"))
    cities = {city.resolve() for city in (*own.glob("[!.]*"), *switched)}
    return max(cities, key=_last_switched, default=None)


def _last_switched(city: Path) -> int:
    records = packs_folder_of(city).glob("*/switch.json")
    return max((record.stat().st_mtime_ns for record in records), default=0)


def other_cities(settings: Settings, guides: Path) -> list[Path]:
    """Returns the user's own cities other than this one."""
    own = settings.folders.guides
    return [
        city for city in settings.folders.cities().values() if city.parent == own and city.resolve() != guides
    ]


def check_replaceable(settings: Settings, guides: Path, pack: Path | None) -> None:
    """Raises `InputError` unless the folder is new, or holds a city's guides and nothing precious."""
    remedy = "Give --guides a folder for this city alone"
    precious = {
        "your home folder": Path.home(),
        "the pack": pack,
        "the index": settings.index_folder,
        "the state folder": settings.folders.state,
        "the other cities": settings.folders.guides,
        "localguide itself": settings.folders.shipped,
        "the folder that you are in": Path.cwd(),
    }
    for name, path in precious.items():
        if path and path.resolve().is_relative_to(guides):
            raise InputError(f"{guides} would be replaced, and it holds {name}. {remedy}")
    if guides.exists() and not (guides.is_dir() and _looks_like_a_city(settings, guides)):
        raise InputError(f"{guides} would be replaced, and it is not a city's folder of guides. {remedy}")


def _looks_like_a_city(settings: Settings, folder: Path) -> bool:
    if any((folder / name).exists() for name in (VERSION_FILE, "city.yaml")) or backups_of(folder):
        return True
    if any(folder.glob("*/city.yaml")):
        return False
    paths = islice(folder.rglob("[!.]*"), _FILES_LOOKED_AT)
    kinds = [path.suffix.lower() for path in paths if path.is_file()]
    readable = sum(kind in READERS or kind in SIDECAR_SUFFIXES for kind in kinds)
    return 2 * readable >= len(kinds) or indexes_of(folder, settings.index_folder).is_dir()

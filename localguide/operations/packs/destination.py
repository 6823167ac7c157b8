"""Which folder a pack fills, and whether that folder may be replaced."""

from itertools import islice
from pathlib import Path

from localguide.errors import InputError
from localguide.library.index.editions import EDITION_FILE, depot_of
from localguide.library.index.indexing import indexes_of
from localguide.library.readers import READERS
from localguide.library.sidecars import SIDECAR_SUFFIXES
from localguide.operations.packs.manifest import check_city_name
from localguide.operations.packs.switching import kept_folders
from localguide.settings.options import Settings

_FILES_LOOKED_AT = 2000


def folder_for(settings: Settings, city: str) -> Path:
    if settings.guides:
        return settings.guides.expanduser().resolve()
    wanted = settings.city or city
    check_city_name(wanted)
    known = (name for name in settings.folders.cities() if name.lower() == wanted.lower())
    return (settings.folders.guides / next(known, wanted)).resolve()


def last_unpacked(settings: Settings) -> Path | None:
    if settings.guides or settings.city:
        return folder_for(settings, "")
    own = settings.folders.guides
    depots = (own / depot.name[1 : -len(".packs")] for depot in own.glob(".?*.packs"))
    cities = {city.resolve() for city in (*own.glob("[!.]*"), *depots)}
    return max(cities, key=_last_switched, default=None)


def _last_switched(city: Path) -> int:
    records = depot_of(city).glob("*/switch.json")
    return max((record.stat().st_mtime_ns for record in records), default=0)


def other_cities(settings: Settings, guides: Path) -> list[Path]:
    """The user's own."""
    own = settings.folders.guides
    return [
        city for city in settings.folders.cities().values() if city.parent == own and city.resolve() != guides
    ]


def check_replaceable(settings: Settings, guides: Path, pack: Path | None) -> None:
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
    if any((folder / name).exists() for name in (EDITION_FILE, "city.yaml")) or kept_folders(folder):
        return True
    if any(folder.glob("*/city.yaml")):
        return False
    paths = islice(folder.rglob("[!.]*"), _FILES_LOOKED_AT)
    kinds = [path.suffix.lower() for path in paths if path.is_file()]
    readable = sum(kind in READERS or kind in SIDECAR_SUFFIXES for kind in kinds)
    return 2 * readable >= len(kinds) or indexes_of(folder, settings.index_folder).is_dir()

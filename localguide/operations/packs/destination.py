"""What unpacking changes on this machine: which city's folder, and which settings."""

from itertools import islice
from pathlib import Path

from localguide.errors import InputError
from localguide.library.index.folder_versions import VERSION_FILE, packs_folder_of
from localguide.library.index.indexing import indexes_of
from localguide.library.readers import READERS
from localguide.library.sidecars import SIDECAR_SUFFIXES
from localguide.operations.packs import disk
from localguide.operations.packs.archive import check_city_name
from localguide.operations.packs.keys import public_profile
from localguide.operations.packs.switching import Contents, backups_of
from localguide.settings.files import as_yaml
from localguide.settings.options import Settings, SetupChoice
from localguide.settings.profiles import EncoderNames, Profile
from localguide.support.bounded_yaml import load_yaml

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


def with_models_at(profile: Profile, renamed: dict[str, str]) -> Profile:
    """Returns the profile with its local models under their new names."""
    embedder = profile.embedder
    if not embedder.is_served:
        embedder = embedder.model_copy(update={"model": renamed.get(embedder.model, embedder.model)})
    encoders = EncoderNames(**{job: renamed.get(name, name) for job, name in profile.encoders})
    if (vision := profile.vision) and not vision.served:
        vision = vision.model_copy(update={"model": renamed.get(vision.model, vision.model)})
    return profile.model_copy(update={"embedder": embedder, "encoders": encoders, "vision": vision})


def profile_to_use(settings: Settings, packed: Profile) -> Profile:
    """Returns the pack's profile, or the one of this machine's that `--profile` names."""
    if settings.profile in (None, packed.name):
        return packed
    own = settings.chosen_profile()
    decisive = {"provider", "model", "base_url", "passage_prefix"}
    ours, theirs = (it.embedder.model_dump(include=decisive) for it in (public_profile(own), packed))
    if ours != theirs:
        raise InputError(f"its index was made with another embedder than {own.name} has. Leave out --profile")
    return own


def settings_for(settings: Settings, profile: Profile, packed: Profile, guides: Path) -> Contents:
    """Returns the files of settings that make this profile and city the usual ones."""
    folders, remembered = settings.folders, settings.remembered()
    contents: Contents = {}
    # A file that --config names is the user's to edit, and later runs may not name it.
    here = Settings.model_construct(home=settings.home).profiles.get(profile.name)
    if here is None or (profile is packed and public_profile(here) != packed):
        path = (folders.state / "models.yaml").resolve()
        written = load_yaml(disk.content_of(path) or b"") or {"version": 1}
        entry = profile.model_dump(mode="json", exclude={"name"})
        written["profiles"] = written.get("profiles", {}) | {profile.name: entry}
        contents[path] = as_yaml(written)
    if remembered is None or remembered.profile != profile.name:
        contents[settings.remembered_file.resolve()] = as_yaml(SetupChoice(profile=profile.name).model_dump())
    if not (settings.guides or other_cities(settings, guides)):
        contents[folders.first_city_file.resolve()] = f"{guides.name}\n".encode()
    return contents

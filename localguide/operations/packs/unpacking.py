"""`localguide unpack`: check a pack, lay everything ready, then switch. And the way back."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from localguide.errors import InputError, SetupError
from localguide.library.index.folder_versions import packs_folder_of, version_of
from localguide.library.index.indexing import index_name, indexes_of
from localguide.library.index.store import READERS_VERSION, write_index
from localguide.operations import Say
from localguide.operations.packs import city, destination, disk
from localguide.operations.packs.archive import Pack, open_pack
from localguide.operations.packs.licences import place_licences
from localguide.operations.packs.models import Placement, find_chat_model, place_chat_model, place_encoders
from localguide.operations.packs.switching import Switcher, backups_of, mark_new_version, read_switch
from localguide.providers.addresses import is_loopback, shown
from localguide.providers.chat.backends import backend_for, backends_of
from localguide.settings.options import Settings
from localguide.settings.profiles import Profile
from localguide.support.atomic import copy_atomically


def unpack(settings: Settings, file: Path, say: Say) -> Path:
    """Checks a pack, puts its city in place, and returns the city's folder."""
    file = file.expanduser()
    say(f"Checking {file}.")
    with _refusing(f"unpack {file}"), open_pack(file) as pack:
        guides = destination.folder_for(settings, pack.manifest.city)
        destination.check_replaceable(settings, guides, file)
        index = city.read_packed_index(pack)
        placement = place_encoders(pack.manifest, settings)
        place_chat_model(pack, placement)
        place_licences(pack, placement, settings.folders.state)
        packed = destination.with_models_at(pack.manifest.profile, placement.renamed)
        profile = destination.profile_to_use(settings, packed)
        notes = list(_notes_on(profile, has_chat_model=bool(pack.manifest.under("chat"))))
        identity = _identity_here(pack, packed, index.manifest.embedder)
        indexes, switcher = indexes_of(guides, settings.index_folder), Switcher(guides)
        with switcher.locked():
            contents = placement.pointers | destination.settings_for(settings, profile, packed, guides)
            disk.check_room(_needs(pack, placement, switcher, indexes))
            say(f"Unpacking {pack.manifest.city}, packed on {pack.manifest.made[:10]}.")
            city.extract_guides(pack, switcher.incoming, guides.name)
            mark_new_version(switcher.incoming, is_from_pack=True)
            built = switcher.folder / "building" / index_name(identity)
            built.parent.mkdir()
            city.extract_map(pack, index, built.parent, indexes)
            write_index(built, city.with_signatures_from(index, switcher.incoming, identity))
            with _adding_models(pack, placement, switcher):
                switcher.switch(switcher.incoming, indexes, {built.name: built}, contents)
    if index.manifest.readers < READERS_VERSION:
        notes.append("An older localguide made this pack, so its guides will be read again.")
    if settings.config and settings.profiles.get(profile.name) != profile:
        notes.append(f"{settings.config} was left as it is. Leave out --config to use the pack's profile.")
    for note in [*notes, *_what_was_kept(guides)]:
        say(note)
    return guides


def undo(settings: Settings, say: Say) -> Path:
    """Brings back what the last switch replaced, so a second call brings the pack back."""
    with _refusing("undo"):
        nothing = InputError("there is no earlier city to bring back")
        guides = destination.last_unpacked(settings)
        if guides is None or not packs_folder_of(guides).is_dir():
            raise nothing
        switcher = Switcher(guides)
        with switcher.locked():
            if not (kept := backups_of(guides)):
                raise nothing
            destination.check_replaceable(settings, guides, None)
            source, indexes, before = kept[-1] / "guides", kept[-1] / "indexes", read_switch(kept[-1]).before
            shipped = settings.folders.shipped / "guides" / guides.name
            hides_shipped = not settings.guides and shipped.is_dir() and shipped.resolve() != guides
            if hides_shipped and not source.exists():
                source, indexes = switcher.incoming, indexes_of(shipped.resolve(), settings.index_folder)
                for name, path in disk.files_in(shipped).items():
                    copy_atomically(path, source / name)
            # A model that came with the pack stays in use, since the machine had no other.
            before = {path: was for path, was in before.items() if was or path.parent.name != "refs"}
            target = indexes_of(guides, settings.index_folder)
            if source.exists():
                mark_new_version(source, is_from_pack=False)
                coming = {index.name: index for index in indexes.glob("*.zip")}
                switcher.switch(source, target, coming, before)
            elif any(before.values()) or (before and destination.other_cities(settings, guides)):
                switcher.switch(None, target, {}, before)
                say("The earlier settings are back. The city stays, since it replaced no other.")
            else:
                raise nothing
    return guides


@contextmanager
def _refusing(job: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"Cannot {job}: {error}. Nothing was changed.") from error
    except OSError as error:
        where = f" ({error.filename})" if error.filename else ""
        raise SetupError(f"Cannot {job}: {error.strerror or error}{where}. The city is as it was.") from error


@contextmanager
def _adding_models(pack: Pack, placement: Placement, switcher: Switcher) -> Iterator[None]:
    """Extracts the models, and removes them if no switch follows, so that a failure leaves no full disk."""
    version, added = version_of(switcher.incoming), []
    try:
        for name, path in placement.files.items():
            added.append(path)
            pack.extract(name, path)
        yield
    except Exception:
        if version_of(switcher.guides) != version:
            for path in added:
                with suppress(OSError):
                    path.unlink()
        raise


def _identity_here(pack: Pack, profile: Profile, stored: dict[str, str]) -> dict[str, str]:
    """Returns what `embedder_identity` will say once the models are in place."""
    was, spec = pack.manifest.profile.embedder, profile.embedder
    origin = stored.get("origin", "")
    identity = {"provider": was.provider, "model": was.model, "origin": origin, "prefix": was.passage_prefix}
    if identity != stored:
        raise InputError("its index was not made with its profile's embedder")
    if spec.model != was.model:
        identity |= {"model": spec.model, "origin": Path(spec.model).name}
    return identity


def _needs(pack: Pack, placement: Placement, switcher: Switcher, indexes: Path) -> list[tuple[Path, int]]:
    manifest = pack.manifest
    index = sum(entry.size for entry in manifest.under("index").values())
    return [
        *((switcher.folder, entry.size) for entry in manifest.under("guides").values()),
        *((switcher.folder, old.stat().st_size) for old in indexes.glob("*.zip")),
        (switcher.folder, index),
        (indexes, index),
        *((path, manifest.files[name].size) for name, path in placement.files.items()),
    ]


def _notes_on(profile: Profile, has_chat_model: bool) -> Iterator[str]:
    """Yields notes for the operator, since a pack's profile decides where questions and keys are sent."""
    yield f"The profile is {profile.name}."
    backends = backends_of(profile)
    for model in (backend.spec.model for backend in backends if backend.is_managed and backend.is_local):
        if not (has_chat_model or find_chat_model(model)):
            yield f"The chat model {model} is not in the pack. Without it, answers are quotations."
    for url, key in dict.fromkeys((backend.url, backend.key_variable) for backend in backends):
        if key or not is_loopback(url):
            yield f"Questions will go to {shown(url)}" + (f", with the key in {key}." if key else ".")
    if (vision := profile.vision) and vision.served and vision.send_photographs:
        backend = backend_for(vision.served)
        key = backend.key_variable
        yield f"Photographs will go to {shown(backend.url)}" + (f", with the key in {key}." if key else ".")


def _what_was_kept(guides: Path) -> Iterator[str]:
    for last in backups_of(guides)[-1:]:
        if (last / "guides").exists() or any(last.glob("*.yaml")):
            yield f"What was there before is kept in {last}. `localguide unpack --undo` brings it back."

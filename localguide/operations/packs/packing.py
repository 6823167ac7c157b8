"""`localguide pack`: gathering a city and what it runs on into one file."""

import errno
import tempfile
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path

from localguide.errors import InputError, SetupError
from localguide.language.catalog import Languages
from localguide.library.city import read_city
from localguide.library.index.indexing import index_file
from localguide.library.index.signatures import scan_folder
from localguide.library.index.store import IndexReport, read_index
from localguide.operations import Say
from localguide.operations.packs import disk, installer, runtime
from localguide.operations.packs.archive import PackManifest, check_city_name, is_pack, size_of, write_archive
from localguide.operations.packs.city import city_members
from localguide.operations.packs.keys import KeyFinder, public_profile
from localguide.operations.packs.licences import licence_members
from localguide.operations.packs.models import chat_members, converted_members, describe_encoder
from localguide.providers.chat.backends import backend_for
from localguide.providers.hub import is_downloaded
from localguide.providers.media.speech import is_ready
from localguide.settings.kiosk import read_kiosk
from localguide.settings.options import Settings
from localguide.support.atomic import atomic_write, copy_atomically


def pack(
    settings: Settings,
    target: Path,
    update_index: Callable[[], IndexReport],
    *,
    with_models: bool = True,
    with_runtime: bool = False,
    say: Say,
) -> None:
    """Updates the index, and writes the city with its profile and models to `target`."""
    target = target.expanduser().absolute()
    try:
        _check_paths(settings, target)
        report = update_index()
        for problem in report.problems:
            say(f"Not read: {problem}.")
        with tempfile.TemporaryDirectory(prefix="localguide-") as scratch:
            _write(settings, target, with_models, Path(scratch) if with_runtime else None, say)
    except InputError as error:
        raise InputError(f"Cannot pack: {error}.") from error
    except OSError as error:
        hint = (
            " FAT32 holds no file over 4 GB: format the stick as exFAT." if error.errno == errno.EFBIG else ""
        )
        raise SetupError(f"Cannot write {target}: {error}.{hint}") from error


def script_beside(target: Path) -> Path:
    """Returns the path of the installer that goes with a pack."""
    return target.with_name(target.name + installer.SCRIPT_SUFFIX)


def _check_paths(settings: Settings, target: Path) -> None:
    guides = settings.guides_folder
    check_city_name(guides.name)
    read_city(guides)
    read_kiosk(guides, Languages(guides).codes)
    state = settings.folders.state.resolve()
    if state.is_relative_to(guides) and not any(part[0] == "." for part in state.relative_to(guides).parts):
        raise InputError(f"{guides} holds the state folder, with its conversations. Move one of the two")
    if target.resolve().is_relative_to(guides):
        raise InputError(f"{target} would lie among the guides. Name a file outside {guides}")
    if not target.parent.is_dir():
        raise InputError(f"there is no folder {target.parent}")
    if target.exists() and not (target.is_file() and (not target.stat().st_size or is_pack(target))):
        raise InputError(f"{target} is there already, and is not a pack. Name another file")


def _write(settings: Settings, target: Path, with_models: bool, wheels: Path | None, say: Say) -> None:
    guides, profile = settings.guides_folder, settings.chosen_profile()
    keys, public = KeyFinder(profile), public_profile(profile)
    keys.check(f"the profile {profile.name}", public.model_dump_json().encode())
    if public != profile:
        say("The login or key in the profile's settings is left out. Use api_key_env for it.")
    path = index_file(guides, settings.index_folder, profile.embedder)
    if (index := read_index(path)) is None:
        raise SetupError(f"Cannot read {path}. Delete it, and run the command again.")
    keys.check("the embedder's address", index.manifest.embedder["origin"].encode())
    members = city_members(guides, index, path.parent, keys)

    # A machine that was set up with release 0.1.0 has no judge, and its pack then works without one.
    judge = profile.encoders.judge
    names = [name for name in profile.hub_models() if name != judge or is_downloaded(judge)]
    if wheels and with_models and is_ready(settings.speech_model):
        names.append(settings.speech_model)
    if with_models and (vision := profile.vision):
        if vision.served:
            say(f"The vision model {vision.model} is not packed, since a server runs it.")
        elif is_downloaded(vision.model):
            names.append(vision.model)
    encoders = [describe_encoder(name) for name in names]
    chat = profile.chat
    runs_here = chat is not None and (backend := backend_for(chat)).is_managed and backend.is_local
    if with_models:
        members |= {name: file for _, files in encoders for name, file in files.items()}
        members |= converted_members(profile)
        members |= licence_members([*names, chat.model] if chat and runs_here else names)
        if chat and runs_here:
            members |= chat_members(chat.model)
        elif chat:
            say(f"The chat model {chat.model} is on another server, so it is not packed.")
    if wheels:
        members |= runtime.ollama_members(settings.folders.state) if runs_here else {}
        members["install.py"] = Path(installer.__file__)
        packages = runtime.installed_packages(settings.folders.shipped)
        say(f"Making wheels of {len(packages)} packages. This takes a few minutes.")
        for package in packages:
            wheel = runtime.write_wheel(package, wheels, settings.folders.shipped, keys)
            members[f"wheels/{wheel.name}"] = wheel

    manifest = PackManifest(
        made=datetime.now(UTC).isoformat(timespec="seconds"),
        city=guides.name,
        profile=public,
        encoders=[encoder for encoder, _ in encoders],
        runtime=installer.this_runtime() if wheels else None,
    )
    sizes = [size_of(member) for member in members.values()]
    disk.check_room((target, size) for size in sizes)
    say(f"Writing {disk.megabytes(sum(sizes))}.")
    with atomic_write(target) as file:
        write_archive(file, manifest, members)
        if scan_folder(guides, without=path.parent) != index.manifest.survey:
            raise SetupError("The guides changed while they were being packed. Run the command again.")
    if wheels:
        copy_atomically(Path(installer.__file__), script_beside(target))

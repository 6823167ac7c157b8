"""The settings that make a pack's profile and city this machine's usual ones."""

from pathlib import Path

import yaml

from localguide.errors import InputError
from localguide.operations.packs import disk
from localguide.operations.packs.destination import other_cities
from localguide.operations.packs.keys import public_profile
from localguide.operations.packs.switching import Contents
from localguide.settings.options import Remembered, Settings
from localguide.settings.profiles import EncoderNames, Profile


def with_models_at(profile: Profile, renamed: dict[str, str]) -> Profile:
    """Returns the profile with its local models under their new names."""
    embedder = profile.embedder
    if not embedder.is_served:
        embedder = embedder.model_copy(update={"model": renamed.get(embedder.model, embedder.model)})
    encoders = EncoderNames(**{job: renamed.get(name, name) for job, name in profile.encoders})
    return profile.model_copy(update={"embedder": embedder, "encoders": encoders})


def profile_to_use(settings: Settings, packed: Profile) -> Profile:
    """Returns the pack's profile, or the one of this machine's that `--profile` names."""
    if settings.profile in (None, packed.name):
        return packed
    own = settings.chosen_profile()
    decisive = {"provider", "model", "base_url", "passage_prefix"}
    if public_profile(own).embedder.model_dump(include=decisive) != packed.embedder.model_dump(
        include=decisive
    ):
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
        written = yaml.safe_load(disk.content_of(path) or b"") or {"version": 1}
        entry = profile.model_dump(mode="json", exclude={"name"})
        written["profiles"] = written.get("profiles", {}) | {profile.name: entry}
        contents[path] = _as_yaml(written)
    if remembered is None or remembered.profile != profile.name:
        contents[settings.remembered_file.resolve()] = _as_yaml(Remembered(profile=profile.name).model_dump())
    if not (settings.guides or other_cities(settings, guides)):
        contents[folders.first_city_file.resolve()] = f"{guides.name}\n".encode()
    return contents


def _as_yaml(content: object) -> bytes:
    return yaml.safe_dump(content, allow_unicode=True, sort_keys=False).encode()

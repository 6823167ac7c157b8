"""One run's options: arguments first, then the environment, then a `.env` file."""

import os
import re
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import Annotated, Literal, Self
from urllib.parse import urlsplit

from dotenv import dotenv_values
from pydantic import AfterValidator, Field, SecretStr, ValidationError, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from localguide.errors import SetupError
from localguide.settings.calibration import calibrated, write_calibration
from localguide.settings.contact import remembered_contact
from localguide.settings.files import Strict, describe, read_yaml
from localguide.settings.folders import Folders
from localguide.settings.profiles import Profile, default_encoders, read_profiles, states_thresholds

Judges = Literal["encoder", "llm"]
WebPolicy = Literal["live", "fallback", "off"]

DEADLINE_SECONDS = 45.0
KIOSK_DEADLINE_SECONDS = 20.0
MODEL_CALLS: dict[Judges, int] = {"encoder": 4, "llm": 12}
REMEMBERED_TURNS = 10
MOST_PHOTO_BYTES = 20_000_000
LONGEST_QUESTION, LONGEST_NAME = 1000, 200
LONGEST_SHOWN, MOST_SHOWN_LINES = 6000, 150

FREE_WEATHER_API = "https://api.open-meteo.com"
FREE_GEOCODING_API = "https://geocoding-api.open-meteo.com"
RATES_API = "https://api.frankfurter.dev"


def _service_address(written: str) -> str:
    address = written.strip()
    try:
        parts = urlsplit(address)
        is_web = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_web = False
    if not is_web or not address.isprintable() or set(" ?#") & set(address) or "@" in parts.netloc:
        raise ValueError("write an address like https://host or http://host:8080, with no login or query")
    return address.rstrip("/")


ServiceAddress = Annotated[str, AfterValidator(_service_address)]


class SetupChoice(Strict):
    """What set-up chose, kept in `setup.yaml` in the state folder."""

    version: Literal[1] = 1
    profile: str
    reason: str = ""
    """Only a choice of our own has one."""
    wanted: str | None = Field(None, exclude_if=lambda value: value is None)
    """A better profile that suits the machine, and whose chat model could not be had."""
    retried: date | None = Field(None, exclude_if=lambda value: value is None)

    @model_validator(mode="after")
    def _upgrade(self) -> Self:
        """Fills in `wanted` for a file of release 0.1.0, which said so only in these words."""
        found = re.search(r"(\w+) could not be set up: (?!It takes)", self.reason)
        if found and self.wanted is None:
            object.__setattr__(self, "wanted", found[1])
        return self


class Settings(BaseSettings):
    """The options, each of which has a LOCALGUIDE_ variable."""

    model_config = SettingsConfigDict(
        env_prefix="LOCALGUIDE_", env_file=".env", env_ignore_empty=True, extra="ignore", frozen=True
    )

    profile: str | None = None
    city: str | None = None
    guides: Path | None = None
    index: Path | None = None
    config: Path | None = None
    home: Path | None = None
    offline: bool = False
    web: WebPolicy = "live"
    judges: Judges = "encoder"
    deadline: float | None = Field(None, gt=0, allow_inf_nan=False)
    speech_model: str = "openai/whisper-base"
    second_judge: bool = True
    """Whether set-up gets the larger judge, and questions use it."""
    contact: str | None = None
    wikivoyage_api: str = "https://en.wikivoyage.org/w/api.php"
    weather_api: ServiceAddress = FREE_WEATHER_API
    geocoding_api: ServiceAddress = FREE_GEOCODING_API
    rates_api: ServiceAddress = RATES_API
    tavily_api: ServiceAddress = "https://api.tavily.com"
    duckduckgo_api: ServiceAddress = "https://html.duckduckgo.com"
    wikipedia_api: ServiceAddress = "https://en.wikipedia.org"
    refresh: bool = False
    keep_replies: bool = True
    token: SecretStr | None = None
    hosts: str = ""
    visitors: int | None = Field(None, ge=1)
    requests_a_minute: int = Field(60, ge=1)

    @classmethod
    def load(cls, **given: object) -> "Settings":
        """Reads the settings. An option given as None or False was not given, so its variable decides."""
        stated = {name: value for name, value in given.items() if value is not None and value is not False}
        try:
            return cls(**stated)  # type: ignore[arg-type]
        except ValidationError as error:
            raise SetupError(f"Mend this option or its LOCALGUIDE_ variable: {describe(error)}") from error

    @cached_property
    def folders(self) -> Folders:
        return Folders.find(self.home and self.home.expanduser())

    @cached_property
    def profiles(self) -> dict[str, Profile]:
        """The profiles as written, but with calibrated values where there are any."""
        return {name: self._calibrated(name) or profile for name, profile in self._written_profiles.items()}

    @cached_property
    def _written_profiles(self) -> dict[str, Profile]:
        return read_profiles([self.folders.shipped / "models.yaml", *self._own_files])

    @property
    def _own_files(self) -> list[Path]:
        own = self.folders.state / "models.yaml"
        return [self.config.expanduser()] if self.config else [own] if own.exists() else []

    def _has_own_thresholds(self, name: str) -> bool:
        return any(states_thresholds(path, name) for path in self._own_files)

    def _calibrated(self, name: str) -> Profile | None:
        stored = calibrated(self.folders.state, self._written_profiles[name])
        return None if stored is None or self._has_own_thresholds(name) else stored

    def store_calibration(self, fitted: Profile) -> Path | None:
        """Stores fitted values and returns their file, unless the user wrote thresholds, which stand."""
        if self._has_own_thresholds(fitted.name):
            return None
        return write_calibration(self.folders.state, self._written_profiles[fitted.name], fitted)

    def calibration_warning(self, profile: Profile) -> str | None:
        """Returns a warning where the profile's thresholds were fitted to other encoders than its own."""
        if profile.encoders == default_encoders(self.folders.shipped / "models.yaml"):
            return None
        # A column of `eval` takes these three from one profile, under a name of its own.
        alike = [
            name
            for name, other in self.profiles.items()
            if (other.embedder, other.encoders, other.thresholds)
            == (profile.embedder, profile.encoders, profile.thresholds)
        ]
        names = [profile.name] if profile.name in alike else alike
        if any(self._has_own_thresholds(name) or self._calibrated(name) for name in names):
            return None
        name = names[0] if names else profile.name
        return (
            f'The profile {name} has other encoders than its thresholds fit, so "not found" may be wrong. '
            f"Run `localguide eval --calibrate --profile {name}`."
        )

    @property
    def own_contact(self) -> str | None:
        """The address in LOCALGUIDE_CONTACT, else the one that the user gave when asked."""
        return self.contact or remembered_contact(self.folders.state)

    @property
    def remembered_file(self) -> Path:
        return self.folders.state / "setup.yaml"

    def remembered(self) -> SetupChoice | None:
        return read_yaml(self.remembered_file, SetupChoice) if self.remembered_file.exists() else None

    def chosen_profile(self) -> Profile:
        """Returns the profile that the user named, else the one that set-up chose, else `local`."""
        remembered = None if self.profile else self.remembered()
        name = self.profile or (remembered.profile if remembered else "local")
        if name not in self.profiles:
            raise SetupError(f"There is no profile {name!r}. Choose one of: {', '.join(self.profiles)}.")
        return self.profiles[name]

    @property
    def guides_folder(self) -> Path:
        if self.guides:
            folder = self.guides.expanduser().resolve()
            if not folder.is_dir():
                raise SetupError(
                    f"{self.guides} is not a folder. --guides takes one city's folder of guides."
                )
            return folder
        cities = self.folders.cities()
        by_lower_name = {name.lower(): folder for name, folder in cities.items()}
        wanted = self.city or self._default_city(cities)
        if wanted.lower() not in by_lower_name:
            raise SetupError(
                f"There are no guides for {wanted!r}. Put them in {self.folders.guides / wanted.lower()}, "
                f"or choose one of: {', '.join(cities)}."
            )
        return by_lower_name[wanted.lower()].resolve()

    def _default_city(self, cities: dict[str, Path]) -> str:
        if usual := [name for name in self.folders.usual_cities if name in cities]:
            return usual[0]
        if len(cities) != 1:
            raise SetupError(f"Choose a city with --city ({', '.join(cities) or 'none yet'}) or --guides.")
        return next(iter(cities))

    @property
    def index_folder(self) -> Path:
        return self.index.expanduser() if self.index else self.folders.index

    def address_of(self, service: str, default: str) -> str:
        """Returns LOCALGUIDE_<SERVICE>_API, whether or not it is a field here, or else the default."""
        name = f"LOCALGUIDE_{service.upper()}_API"
        try:
            return _service_address(getattr(self, f"{service}_api", None) or variable(name) or default)
        except ValueError as error:
            raise SetupError(f"Mend {name}: {error}.") from None

    @property
    def web_policy(self) -> WebPolicy:
        return "off" if self.offline else self.web

    @property
    def seconds_per_question(self) -> float | None:
        return self.deadline or (None if self.judges == "llm" else DEADLINE_SECONDS)


def variable(name: str) -> str | None:
    """Returns a variable that is no field of `Settings`, such as a key: from the environment, else `.env`."""
    return os.environ.get(name) or dotenv_values(".env").get(name) or None

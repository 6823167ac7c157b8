"""A column of the comparison: a chat model, an embedder and a kind of judges."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, cast, get_args

from localguide.errors import InputError
from localguide.settings.options import Settings
from localguide.settings.profiles import Profile

Method = Literal["encoder", "llm", "plain"]

_PARTS = ("profile", "chat", "embedder", "judges")


@dataclass(frozen=True)
class Column:
    """One set of models and judges to measure."""

    name: str
    profile: Profile
    judges: Method

    def settings(self, given: Settings) -> Settings:
        """Returns the settings that the column is asked with.

        The web is off, because labels can speak only for the guides. Plain RAG waits as `llm` does.
        """
        judges = "encoder" if self.judges == "encoder" else "llm"
        return given.model_copy(update={"offline": True, "judges": judges})


def read_columns(descriptions: Sequence[str], settings: Settings) -> list[Column]:
    """Returns the columns that `--column` describes, or else one for the chosen profile."""
    if not descriptions:
        judges = "" if settings.judges == "encoder" else f",judges={settings.judges}"
        return [_column(f"profile={settings.chosen_profile().name}{judges}", settings)]
    columns = [_column(description, settings) for description in descriptions]
    names = [column.name for column in columns]
    if len(set(names)) < len(names):
        raise InputError(f"The column {max(names, key=names.count)} is given twice. Drop one.")
    return columns


def _column(description: str, settings: Settings) -> Column:
    parts = _parts(description)
    name = ",".join(value if part == "profile" else f"{part}={value}" for part, value in parts.items())
    judges = parts.pop("judges", settings.judges).lower()
    if judges not in get_args(Method):
        raise InputError(f"--column {name}: judges must be one of {', '.join(get_args(Method))}.")
    for value in parts.values():
        if value not in settings.profiles:
            raise InputError(
                f"--column {name}: there is no profile {value!r}. Choose: {', '.join(settings.profiles)}."
            )
    named = {part: settings.profiles[value] for part, value in parts.items()}
    base = named.get("profile") or settings.chosen_profile()
    chat = named.get("chat", base).chat
    if chat is None and judges != "encoder":
        raise InputError(f"--column {name}: judges={judges} needs a chat model. Add chat=PROFILE.")
    # Thresholds are fitted to an embedder and its encoders, so the three go together.
    profile = named.get("embedder", base).model_copy(update={"name": name, "chat": chat})
    return Column(name, profile, cast(Method, judges))


def _parts(description: str) -> dict[str, str]:
    parts: dict[str, str] = {}
    for item in description.split(","):
        part, _, value = (word.strip() for word in item.rpartition("="))
        part = part.lower() or "profile"
        if part not in _PARTS or part in parts or not value:
            raise InputError(
                f"Cannot read --column {description!r}. "
                "Give a profile's name, or parts such as chat=small,embedder=openai,judges=llm."
            )
        parts[part] = value
    return parts

"""What `kiosk.yaml`, in a city's folder, says about the page."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, Self

import yaml
from pydantic import BeforeValidator, Field, TypeAdapter, ValidationInfo, field_validator, model_validator

from localguide.errors import SetupError
from localguide.settings.files import Strict, read_yaml
from localguide.settings.options import LONGEST_QUESTION

KIOSK_FILE = "kiosk.yaml"
LEAST_CONTRAST = 4.5
"""WCAG's level AA for ordinary text."""
_MOST_BYTES = 100_000
_LOCATION_EXAMPLE = (
    "`latitude: 38.7077`, `longitude: -9.1365` and `name: Ferry terminal`; a map gives the two numbers"
)


def _text(written: object) -> str:
    if not isinstance(written, str) or not written.strip():
        raise ValueError("write some text, in quotes if it holds a colon or begins with # or a bracket")
    return written.strip()


def _language(written: object, given: ValidationInfo) -> str:
    code, known = str(written).strip().lower(), given.context
    if known and code not in known:
        raise ValueError(f"write one of {', '.join(known)}, or add the language in a folder under locales/")
    return code


def _colour(written: object) -> str:
    digits = re.fullmatch(r"#?([0-9a-f]{3}|[0-9a-f]{6})", str(written).strip().lower())
    if digits is None:
        raise ValueError('write a colour in quotes, like "#0f5c63"; without quotes, # begins a comment')
    return "#" + (digits[1] if len(digits[1]) == 6 else "".join(digit * 2 for digit in digits[1]))


def _listed(written: object) -> object:
    return [written] if isinstance(written, str) else [] if written is None else written


def _keys(example: str) -> BeforeValidator:
    """Returns a check that a key has keys of its own under it."""

    def check(written: object) -> object:
        if not isinstance(written, dict | Strict):
            raise ValueError(f"write indented lines under it, like {example}")
        return written

    return BeforeValidator(check)


_Text = Annotated[str, BeforeValidator(_text)]
_Language = Annotated[str, BeforeValidator(_language)]
_Colour = Annotated[str, BeforeValidator(_colour)]
_Questions = Annotated[list[Annotated[_Text, Field(max_length=LONGEST_QUESTION)]], BeforeValidator(_listed)]


def _luminance(colour: str) -> float:
    red, green, blue = (
        share / 12.92 if (share := byte / 255) <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4
        for byte in bytes.fromhex(colour[1:])
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(one: str, other: str) -> float:
    """Returns WCAG's ratio, from 1 to 21, between two colours written `#rrggbb`."""
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


class Colours(Strict):
    accent: _Colour = "#0f5c63"
    background: _Colour = "#faf6ef"
    text: _Colour = "#1f2a2c"

    @model_validator(mode="after")
    def _readable(self) -> Self:
        for key, colour in (("text", self.text), ("accent", self.accent)):
            if (ratio := contrast(colour, self.background)) < LEAST_CONTRAST:
                raise ValueError(
                    f"{key} {colour} is hard to read on background {self.background}: their contrast is "
                    f"{int(ratio * 10) / 10} to 1, and must be {LEAST_CONTRAST} or more; "
                    "make one darker or the other lighter"
                )
        return self


class Location(Strict):
    latitude: float = Field(ge=-90, le=90, allow_inf_nan=False)
    longitude: float = Field(ge=-180, le=180, allow_inf_nan=False)
    name: _Text | None = None


class Kiosk(Strict):
    """The page's settings, as the operator wrote them."""

    version: Annotated[Literal[1], BeforeValidator(lambda written: 1 if written == "1" else written)] = 1
    name: _Text | None = None
    welcome: str | dict[str, str] | None = None
    questions: list[str] | dict[str, list[str]] = Field(default_factory=list)
    colours: Annotated[Colours, _keys('`accent: "#0f5c63"`')] = Colours()
    location: Annotated[Location, _keys(_LOCATION_EXAMPLE)] | None = None
    language: _Language = "en"
    idle_seconds: int = Field(90, ge=1, le=86_400)
    keep_unanswered_days: int = Field(0, ge=0, le=365)

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, written: object) -> object:
        """Drops each key with nothing after it, so it has its default. A misspelt one is still an error."""
        if not isinstance(written, dict):
            raise ValueError("write lines like `name: Harbour Office`, with a space after the colon")
        return {k: value for k, value in written.items() if value is not None or k not in cls.model_fields}

    # A union would report one mistake once for each of its shapes.
    @field_validator("welcome", "questions", mode="plain")
    @classmethod
    def _one_or_by_language(cls, written: object, field: ValidationInfo) -> object:
        one: Any = _Text if field.field_name == "welcome" else _Questions
        shape: Any = dict[_Language, one] if isinstance(written, dict) else one
        return TypeAdapter(shape).validate_python(written, context=field.context)

    def welcome_in(self, language: str) -> str | None:
        """Returns the greeting for a language. A single text greets everyone."""
        return self.welcome.get(language) if isinstance(self.welcome, dict) else self.welcome

    def questions_in(self, language: str) -> list[str]:
        """Returns the suggested questions for a language. A plain list is in the kiosk's own."""
        by_language = self.questions if isinstance(self.questions, dict) else {self.language: self.questions}
        return list(by_language.get(language, []))


class _AsTyped(yaml.SafeLoader):
    """Reads values as text, and refuses a repeated key. YAML would turn the colour 001100 into 576."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {  # type: ignore[misc]
        first: [(tag, pattern) for tag, pattern in resolvers if tag.endswith(":null")]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        mapping = super().construct_mapping(node, deep)
        seen = set()
        for key, _ in node.value:
            if key.value in seen:
                raise yaml.MarkedYAMLError(problem=f"{key.value} is given twice", problem_mark=key.start_mark)
            seen.add(key.value)
        return mapping


def read_kiosk(guides: Path, languages: Sequence[str]) -> Kiosk:
    """Returns the city's page settings, which may name any of `languages`."""
    path = guides / KIOSK_FILE
    if not path.exists():
        return Kiosk()
    if path.stat().st_size > _MOST_BYTES:
        raise SetupError(f"{path} is over the limit of {_MOST_BYTES // 1000} kB. Shorten it.")
    return read_yaml(path, Kiosk, _AsTyped, context=languages)

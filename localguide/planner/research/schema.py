"""A user's JSON Schema, as the fields to fill."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import count
from typing import Any

import regex
from jsonschema import Draft7Validator, Draft202012Validator, SchemaError, ValidationError, validators
from pydantic import JsonValue

from localguide.errors import InputError
from localguide.language.folding import words

MOST_FIELDS = 20
_MOST_CHARACTERS = 50_000
_MOST_PARTS = 5000
_DEEPEST = 30
_PATTERN_SECONDS = 0.2
_LONGEST_WORDING = 200
_MEANS = {
    "what_it_is": r"what( it| this)? is( it)?|(short |brief )?(description|summary)|overview|about",
    "where": r"where( it is| is it)?( located)?|location|(street )?address",
    "hours": r"((opening|open|visiting|business|operating) )?(hours|times)|timings?|hours of operation|"
    r"when (it is|is it) open",
    "closed_days": r"(closed|closing|closure) (days?|on)|days? (it is )?closed|closed|closures|when (it is|"
    r"is it) closed",
    "price": r"(adult )?((ticket|entry|entrance|admission) )?(prices?|costs?|fees?)|admission|"
    r"(price|cost) of (adult )?(ticket|entry|admission)|how much (it costs|does it cost|is ticket)",
    "how_to_get_there": r"how (to|do i) (get there|reach( it)?)|getting there|directions|(public )?transport",
    "time_to_allow": r"time (to allow|needed|required)|((visit|suggested|recommended) )?duration|"
    r"visit (time|length)|how long to (allow|stay|spend)",
}
_FILLER = re.compile(r"\b(?:(?:of|for|to) (?:the|this) place|the|an?|its|place s)\b")
_UNIT = re.compile(r" (?:in )?(?:eur(?:os?)?|usd|gbp|try|tl|lira|jpy|yen|inr|min(?:ute)?s?|hours)$")


def _pattern(_: Any, pattern: str, value: Any, __: Any) -> Iterator[ValidationError]:
    """Validates `pattern` with a time limit, since a stranger's could run for hours."""
    try:
        if isinstance(value, str) and not regex.search(pattern, value, timeout=_PATTERN_SECONDS):
            yield ValidationError("does not match")
    except (TimeoutError, regex.error):
        yield ValidationError("could not be matched")


_Validator = validators.extend(Draft202012Validator, {"pattern": _pattern})  # type: ignore[no-untyped-call]


@dataclass(frozen=True, eq=False)
class Field:
    """One property of the schema to fill."""

    name: str
    schema: dict[str, Any]
    means: str | None
    """The default field whose rules fill it."""

    @property
    def label(self) -> str:
        """Its name in words: `yearBuilt` is "year built"."""
        return _in_words(self.name)

    def wording(self, key: str) -> str:
        """Returns the schema's `title` or `description` as one short line."""
        return " ".join(str(self.schema.get(key, "")).split())[:_LONGEST_WORDING]

    def allows(self, value: JsonValue) -> bool:
        """Returns whether a value is valid under the field's schema."""
        checker = Draft202012Validator.FORMAT_CHECKER
        return bool(_Validator(self.schema, format_checker=checker).is_valid(value))


def check_schema(schema: object) -> None:
    """Raises an `InputError` that says why this schema cannot be filled."""
    fields_of(schema)


def fields_of(schema: object) -> list[Field]:
    """Returns a schema's fields, or the default ones for None."""
    if schema is None:
        return [Field(name, {}, name) for name in _MEANS]
    root = _as_json(schema)
    try:
        Draft7Validator.check_schema(root)
    except SchemaError as error:
        at = "/".join(map(str, error.absolute_path)) or "its top"
        raise InputError(f"The schema is not a valid JSON Schema, at {at}: {error.message[:200]}") from error
    whole = _inlined(root, root, count(), 0)
    properties = whole.get("properties")
    if not properties or not isinstance(properties, dict) or "object" not in whole.get("type", "object"):
        raise InputError('The schema must describe an object, and name its fields under "properties".')
    if len(properties) > MOST_FIELDS:
        raise InputError(f"The schema has {len(properties)} fields, and at most {MOST_FIELDS} can be filled.")
    return [_field(name, its) for name, its in properties.items()]


def _as_json(schema: object) -> dict[str, Any]:
    if not isinstance(schema, Mapping):
        raise InputError("The schema must be a JSON object.")
    try:
        text = json.dumps(dict(schema), allow_nan=False, ensure_ascii=False)
        text.encode()
    except (TypeError, ValueError, RecursionError) as error:
        raise InputError(f"The schema is not JSON: {error}") from error
    if len(text) > _MOST_CHARACTERS:
        raise InputError(f"The schema is longer than {_MOST_CHARACTERS:,} characters.")
    root: dict[str, Any] = json.loads(text)
    _inlined(root, root, count(), 0)
    return root


def _inlined(part: Any, root: dict[str, Any], parts: Iterator[int], depth: int) -> Any:
    """Returns the part with each `$ref` replaced by its target, so that the validator fetches nothing."""
    if depth > _DEEPEST or next(parts) > _MOST_PARTS:
        raise InputError("The schema is too large, is nested too deeply, or refers to itself.")
    if isinstance(part, list):
        return [_inlined(item, root, parts, depth + 1) for item in part]
    if not isinstance(part, dict):
        return part
    pointer = part.get("$ref", part.get("$dynamicRef"))
    target = _inlined(_target(pointer, root), root, parts, depth + 1) if isinstance(pointer, str) else {}
    own = {key: value for key, value in part.items() if not (key.startswith("$") and isinstance(value, str))}
    return target | {key: _inlined(value, root, parts, depth + 1) for key, value in own.items()}


def _target(pointer: str, root: dict[str, Any]) -> dict[str, Any]:
    if pointer != "#" and not pointer.startswith("#/"):
        raise InputError(
            f"The schema refers to {pointer[:100]}. A $ref may only point within it, as #/$defs/name."
        )
    target: Any = root
    for key in pointer.split("/")[1:]:
        target = target.get(key.replace("~1", "/").replace("~0", "~")) if isinstance(target, dict) else None
    if not isinstance(target, dict):
        raise InputError(f"The schema refers to {pointer[:100]}, which it does not define.")
    return target


def _field(name: str, schema: Any) -> Field:
    try:
        Draft202012Validator.check_schema(schema)
    except SchemaError as error:
        cause = error.message[:200]
        raise InputError(f"The schema of the field {name[:50]} is not valid: {cause}") from error
    schema = schema if isinstance(schema, dict) else {} if schema else {"not": {}}
    wordings = (name, schema.get("title", ""), schema.get("description", ""))
    return Field(name, schema, next(filter(None, map(_meaning, wordings)), None))


def _meaning(wording: str) -> str | None:
    plain = " ".join(_FILLER.sub("", _in_words(wording)).split())
    readings = (plain, _UNIT.sub("", plain))
    return next((name for it in readings for name, means in _MEANS.items() if re.fullmatch(means, it)), None)


def _in_words(name: str) -> str:
    return " ".join(words(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name[:_LONGEST_WORDING])))

"""A source's words as a value of the field's type, where they state one beyond doubt."""

import re
from collections.abc import Iterator
from typing import Any

from pydantic import JsonValue

from localguide.language.figures import currencies, has_price, has_time, numbers
from localguide.language.folding import fold, terms
from localguide.planner.research.schema import Field

_UNITS = {
    "m": r"m|met(?:re|er)s?",
    "km": r"km|kilomet(?:re|er)s?",
    "cm": r"cm|centimet(?:re|er)s?",
    "ft": r"ft|f(?:ee|oo)t",
    "mi": r"mi|miles?",
    "ha": r"ha|hectares?",
    "acre": r"acres?",
    "m2": r"m2|sqm|square met(?:re|er)s?",
    "kg": r"kg|kilograms?",
    "t": r"tonnes?|tons?",
    "min": r"mins?|minutes?",
    "h": r"hrs?|hours?",
    "day": r"days?",
}
_CODES = r"\b(?:try|jpy)\b"
_OPEN_ENDED = re.compile(
    r"(?:between|more than|less than|fewer than|over|under|up to|at least|at most|nearly|almost|from|before|"
    r"after|until|as many as|not|\d ?(?:[-–]|to|and|or)) ?\W?$"
)
_NOT_PLAIN = re.compile(
    r" ?(?:[-–/]|to |or |and (?:a half|\d))\s?\W?\d|s\b|th\b|st\b|nd\b|rd\b|\+|"
    r" (?:bce?|b\.c|million|billion|thousand|hundred|dozen|and a half|or (?:more|so|two))\b"
)
NEGATED = re.compile(r"\b(?:no|not|never|neither|nor|without|cannot)\b|n't")


def json_types(schema: Any) -> list[str]:
    """Returns the types that a value may have, null apart."""
    stated = (it for part in _parts(schema) for it in _listed(part.get("type", [])))
    return [kind for kind in dict.fromkeys(stated) if kind != "null"] or ["string"]


def value_of(field: Field, text: str, sentence: str) -> JsonValue:
    """Returns the field's value in `text`, the answering words of `sentence`, or None."""
    kinds = json_types(field.schema)
    readings = (value for kind in kinds for value in _readings(kind, field, text, sentence))
    return next((value for value in readings if value is not None and field.allows(value)), None)


def _readings(kind: str, field: Field, text: str, sentence: str) -> Iterator[JsonValue]:
    if options := _options(field.schema):
        yield _chosen(options, text)
    if kind == "string":
        yield text
    elif kind in {"integer", "number"}:
        yield _number(field, text, sentence)
    elif kind == "array":
        yield _items(field, text)


def _parts(schema: Any) -> Iterator[dict[str, Any]]:
    if isinstance(schema, dict):
        yield schema
        for key in ("anyOf", "oneOf", "allOf"):
            for part in schema.get(key, []):
                yield from _parts(part)


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _options(schema: Any) -> list[str]:
    stated = (it for part in _parts(schema) for it in part.get("enum", [part.get("const")]))
    return [option for option in stated if isinstance(option, str)]


def _chosen(options: list[str], text: str) -> str | None:
    named = [option for option in options if terms(option) and set(terms(option)) <= set(terms(text))]
    return named[0] if len(named) == 1 and not NEGATED.search(fold(text)) else None


def _items(field: Field, text: str) -> JsonValue:
    if field.means == "closed_days":
        # "Monday to Wednesday" is no list.
        if re.search(r"[-–]|\b(?:to|through|until|of)\b", text):
            return None
        text = re.sub(r"(?i)\b(?:closed|shuts?|closes|on|during|every)\b:? ?", "", text)
    elif field.means:
        return [text]
    items = [item.strip() for item in re.split(r", (?:and )?| and | & |; ", text) if item.strip()]
    options = [option for part in _parts(field.schema) for option in _options(part.get("items"))]
    return [_chosen(options, item) if options else item for item in items] or None


def _number(field: Field, text: str, sentence: str) -> int | float | None:
    folded = fold(text)
    asked = f"{field.label} {fold(field.wording('title'))} {fold(field.wording('description'))}"
    if field.means == "price" and re.fullmatch(r"free(?: of charge| to \w+| entry| admission)?", folded):
        return 0
    if field.means not in {None, "price", "time_to_allow"} or has_time(text):
        return None
    # "47 m (154 ft)" gives one measure twice.
    folded = re.sub(r" \(\d[^()]*\)?", "", folded)
    folded = re.sub(r"^((?:about|around) )?(?:an|one) hour$", "1 hour", folded)
    written = re.findall(r"\d(?:[\d,.]*\d)?|[a-z]+", folded)
    figures = [word for word in written if numbers(word)]
    if len(figures) != 1 or re.search(r"\d\.\d{3}(?!\d)|\bhalf\b|\w-(?:one|first)", folded):
        return None
    context = fold(sentence) if folded in fold(sentence) else folded
    at = context.index(folded) + folded.index(figures[0])
    after = context[at + len(figures[0]) :]
    if _OPEN_ENDED.search(context[:at]) or _NOT_PLAIN.match(after):
        return None
    value = float(numbers(figures[0]).pop())
    wanted = {unit for unit, names in _UNITS.items() if re.search(rf"(?<!')\b(?:{names})\b", asked)}
    given = {unit for unit, names in _UNITS.items() if re.match(rf"[ -]?(?:{names})\b", after)}
    if (wanted, given) == ({"min"}, {"h"}):
        value *= 60
    elif wanted and not wanted & given:
        return None
    money = currencies(asked) | set(re.findall(_CODES, asked))
    if (money and money != currencies(text)) or (field.means == "price" and not has_price(text)):
        return None
    return int(value) if value.is_integer() else value

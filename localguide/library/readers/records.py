"""JSON. Each record is a passage that carries its keys, as a sheet's row carries its column names."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from html import unescape
from pathlib import Path
from typing import TypeAlias

from localguide.errors import InputError
from localguide.library.documents import Block, Document
from localguide.library.guide_dates import recorded_date
from localguide.library.limits import limited
from localguide.library.readers.sheets.cells import respell
from localguide.library.readers.tables import row_text
from localguide.library.readers.text import decode

Value: TypeAlias = "str | bool | list[Value] | dict[str, Value] | None"

_NAME_KEYS = ("name", "title")
_DATE_KEYS = ("updated", "last updated", "modified", "date modified", "date")
_PROSE = 300


def read_json(path: Path) -> Document:
    try:
        # Numbers stay as written, so that 4.50 is not quoted as 4.5.
        content: Value = json.loads(
            decode(path, unicode_only=True),
            parse_float=str,
            parse_int=str,
            parse_constant=lambda _: None,
            strict=False,
        )
        title = day = None
        # Keys beside the records describe the file. In a lone record, `date` may be that of an event.
        if isinstance(content, dict) and any(map(_holds_records, content.values())):
            details = {_label(key).lower(): key for key, value in content.items() if isinstance(value, str)}
            title = _plain(content.pop(details["title"])) if "title" in details else None
            for key in (details[label] for label in _DATE_KEYS if label in details):
                if day := recorded_date(content[key]):
                    del content[key]
                    break
        return Document(limited(_blocks(content, ())), title, day)
    except json.JSONDecodeError as error:
        raise InputError(f"it is not valid JSON at line {error.lineno}: {error.msg}") from error
    except RecursionError as error:
        raise InputError("it is nested too deeply") from error


def _blocks(value: Value, trail: tuple[str, ...]) -> Iterator[Block]:
    section = " › ".join(trail) or None
    if isinstance(value, list):
        _respell([item for item in value if isinstance(item, dict)])
        for item in value:
            if isinstance(item, list) and not _holds_records(item):
                yield Block(_plain(item), section, is_row=True)
            else:
                yield from _blocks(item, trail)
    elif isinstance(value, dict):
        yield from _record(value, trail)
    elif text := _plain(value):
        yield Block(text, section)


def _respell(records: list[dict[str, Value]]) -> None:
    columns = defaultdict(list)
    for record in records:
        for key, value in record.items():
            if isinstance(value, str):
                columns[key].append(record)
    for key, holders in columns.items():
        values = respell(_label(key), [str(record[key]) for record in holders])
        for record, value in zip(holders, values, strict=True):
            record[key] = value


def _record(record: dict[str, Value], trail: tuple[str, ...]) -> Iterator[Block]:
    fields = list(_fields(record, ""))
    nested = [(key, value) for key, value in fields if _holds_records(value) or len(_plain(value)) > _PROSE]
    apart = {key for key, _ in nested}
    cells = [(key, text) for key, value in fields if key not in apart and (text := _plain(value))]
    cells.sort(key=lambda cell: cell[0].lower() not in _NAME_KEYS)
    if cells:
        names, values = zip(*cells, strict=True)
        yield Block(row_text(names, values), " › ".join(trail) or None, is_row=True)
        # What is nested in a record still says whose it is.
        trail = (*trail, values[0][:80]) if names[0].lower() in _NAME_KEYS or trail else trail
    for key, value in nested:
        yield from _blocks(value, (*trail, key[:80]))


def _fields(record: dict[str, Value], prefix: str) -> Iterator[tuple[str, Value]]:
    # Where every value is an object, the keys are the names of records.
    is_keyed = not prefix and _holds_records(record)
    for key, value in record.items():
        name = f"{prefix} {_label(key)}".strip()
        if isinstance(value, dict) and is_keyed:
            yield _plain(key), [value]
        elif isinstance(value, dict) and not _holds_records(value):
            yield from _fields(value, "" if key == "properties" else name)
        else:
            yield name, value


def _holds_records(value: Value) -> bool:
    if isinstance(value, dict):
        return len(value) > 1 and all(isinstance(item, dict) for item in value.values())
    return isinstance(value, list) and any(isinstance(item, dict | list) for item in value)


def _label(key: str) -> str:
    return _plain(re.sub(r"_|(?<=[a-z])(?=[A-Z][a-z])", " ", key))


def _plain(value: Value) -> str:
    if isinstance(value, list):
        return ", ".join(filter(None, map(_plain, value)))
    if isinstance(value, bool):
        return "yes" if value else "no"
    # Exports from websites keep their HTML. An escape for half an emoji could not be stored.
    text = re.sub(r"</?[a-zA-Z][^<>]*>|[\ud800-\udfff]", " ", str(value or ""))
    return (unescape(text) if re.search(r"&#?\w+;", text) else text).strip()

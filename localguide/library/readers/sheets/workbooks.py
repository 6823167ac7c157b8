"""The cells of an XLSX workbook, as its author sees them."""

import re
import warnings
from dataclasses import dataclass, field
from datetime import datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from pathlib import Path
from typing import Any

from localguide.errors import InputError
from localguide.library.limits import MOST_CELLS, check_archive, check_count, damaged
from localguide.library.readers.sheets.grids import Row

_MERGED = re.compile(rb'<(?:\w+:)?mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')
_UNCALCULATED = re.compile(rb'<c r="(\w+)"(?![^>]*t="str")[^>]*><f[^>]*>[^<]*</f>(?:<v ?/>|<v></v>)?</c>')
# In a number format: [$€-407], "TL", \€, a bare sign, or padding and colours, which show nothing.
_LITERAL = re.compile(r'\[\$([^\]-]*)[^\]]*\]|"([^"]*)"|\\(.)|([$£¥%\u20a0-\u20bf ])|[_*].|\[[^\]]*\]')
_LAST_ROW = 1_048_576


@dataclass
class Sheet:
    name: str | None
    grid: list[Row]
    unread: list[str] = field(default_factory=list)
    """Cells that hold an error, or a formula that was never calculated."""


def read_workbook(path: Path) -> list[Sheet]:
    """Returns the sheets that are not hidden."""
    import openpyxl

    check_archive(path)
    sheets: list[Sheet] = []
    try:
        with path.open("rb") as file, warnings.catch_warnings():
            warnings.filterwarnings("ignore", module="openpyxl")
            book = openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False)
            cells = 0
            for sheet in book.worksheets:
                if sheet.sheet_state == "visible":
                    sheets.append(_read_sheet(sheet, cells))
                    cells += sum(map(len, sheets[-1].grid))
    except InputError:
        raise
    except Exception as error:  # openpyxl has no error class of its own for a broken file.
        raise damaged(path) from error
    return sheets


def _read_sheet(source: Any, cells: int) -> Sheet:
    from openpyxl.utils import range_boundaries

    sheet = Sheet(source.title, [])
    # Many programs record the wrong size for a sheet.
    source.reset_dimensions()
    for row in source.iter_rows():
        cells += len(row)
        check_count(cells, MOST_CELLS, "cells")
        check_count(len(sheet.grid), _LAST_ROW, "rows")
        sheet.grid.append([_shown(cell) for cell in row])
        sheet.unread += (cell.coordinate for cell in row if cell.data_type == "e")
    # The streaming mode of openpyxl, which keeps memory low, reports neither merges nor formulas.
    with source._get_source() as part:
        markup = part.read()
    sheet.unread += (cell.decode() for cell in _UNCALCULATED.findall(markup))
    for merged in _MERGED.findall(markup):
        left, top, right, bottom = (edge or 1 for edge in range_boundaries(merged.decode()))
        rows = sheet.grid[top - 1 : bottom]
        if rows and len(rows[0]) >= left and (text := rows[0][left - 1]):
            cells += len(rows) * (right - left + 1) - 1
            check_count(cells, MOST_CELLS, "cells")
            for covered in rows:
                covered += [""] * (right - len(covered))
                covered[left - 1 : right] = [text] * (right - left + 1)
    return sheet


def _shown(cell: Any) -> str:
    value = cell.value
    if value is None or cell.data_type == "e":
        return ""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return _number(value, cell.number_format or "General")
    if isinstance(value, datetime):
        return _moment(value, _LITERAL.sub("", cell.number_format).lower())
    if isinstance(value, time):
        return value.isoformat("seconds" if value.second else "minutes")
    if isinstance(value, timedelta):
        return "{}:{:02}".format(*divmod(round(value.total_seconds() / 60), 60))
    return str(value)


def _number(value: float, number_format: str) -> str:
    """Returns a number as its cell shows it, with the currency or unit that is often only in the format."""
    shape = number_format.split(";")[0].replace("General", "#")
    bare = _LITERAL.sub(lambda found: "\0" * len(found[0]), shape)
    digits = re.search(r"[#0?][#0?,]*(?:\.([#0?]+))?", bare)
    number = Decimal(f"{value:.15g}")
    if digits is None or re.search(r"[#0?]", bare[digits.end() :]):
        return f"{number:f}"
    before, after = (
        "".join("".join(parts) for parts in _LITERAL.findall(side))
        for side in (shape[: digits.start()], shape[digits.end() :])
    )
    if "%" in re.sub(r'"[^"]*"|\\.', "", shape):
        number = (number * 100).normalize()
    if "General" not in number_format:
        places = Decimal(1).scaleb(-len(digits[1] or ""))
        number = number.quantize(places, ROUND_HALF_UP, Context(prec=400))
    text = f"{number:f}"
    return before + (text.zfill(len(digits[0])) if set(digits[0]) == {"0"} else text) + after


def _moment(value: datetime, shape: str) -> str:
    if "y" not in shape:
        return f"{value.day} {value:%B}" if "d" in shape else f"{value:%H:%M}"
    if "d" not in shape:
        return f"{value:%Y-%m}"
    return value.isoformat(" ", "minutes") if value.time() != time() else value.date().isoformat()

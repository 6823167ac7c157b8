"""One spelling for the numbers and dates in a table, where the column leaves no doubt of their meaning."""

import re
from contextlib import suppress
from datetime import date, timedelta

from localguide.errors import InputError
from localguide.library.guide_dates import parse_date

_CURRENCY = r"[$£¥\u20a0-\u20bf]"
_FIGURE = re.compile(rf"(?:{_CURRENCY}|[A-Z]{{3}} )?[-−+( ]*\d[-–\d.,:/ )]*(?:{_CURRENCY}|%|[A-Z]{{2,3}})?")
_DECIMAL_COMMA = re.compile(r"(\D{0,4}?)(\d{1,3}(?:[. ]\d{3})+|\d+),(\d+)(\D{0,8})")
_NUMERIC_DATE = re.compile(r"(\d{1,2})([-./])(\d{1,2})\2(\d{4})")
_CLEAR_DATE = re.compile(
    r"\d{4}[./]\d\d?[./]\d\d?|\d\d?[- ][A-Za-z]{3,9}[- ]\d{4}|[A-Za-z]{3,9} \d\d?, \d{4}"
)
# A spreadsheet's date that has lost its format is a count of days.
_DATE_COLUMN = re.compile(r"(?i)\b(?:date|until|valid (?:from|to)|updated|expires|expiry)$")
_DAY_NUMBER = re.compile(r"4\d{4}|5[0-4]\d{3}")
_DAY_ZERO = date(1899, 12, 30)


def is_figure(cell: str) -> bool:
    """Returns whether a cell is a number, price, time or date, with no words."""
    return len(cell) < 40 and bool(_FIGURE.fullmatch(cell))


def is_unclear_date(cell: str) -> bool:
    found = _NUMERIC_DATE.fullmatch(cell)
    return found is not None and int(found[1]) != int(found[3]) and max(int(found[1]), int(found[3])) <= 12


def respell(name: str, column: list[str]) -> list[str]:
    """Returns a column with decimal points and ISO dates. What could mean two things stays as written."""
    if _DATE_COLUMN.search(name) and all(_DAY_NUMBER.fullmatch(cell) for cell in column if cell):
        return [cell and (_DAY_ZERO + timedelta(int(cell))).isoformat() for cell in column]
    return _iso_dates(_decimal_points(column))


def _decimal_points(column: list[str]) -> list[str]:
    found = [_DECIMAL_COMMA.fullmatch(cell) for cell in column]
    if not any(number and _is_surely_decimal(number) for number in found):
        return column
    # Beside 1,500 or 1.500, respelling the other cells would change what that one seems to be.
    if any(re.search(r"(?<![\d.,])[1-9]\d{0,2}[.,]\d{3}(?![\d.,])", cell) for cell in column):
        return column
    return [
        f"{number[1]}{re.sub('[. ]', '', number[2])}.{number[3]}{number[4]}" if number else cell
        for cell, number in zip(column, found, strict=True)
    ]


def _is_surely_decimal(number: re.Match[str]) -> bool:
    """Returns whether the comma is a decimal one: `1,500` may be thousands, and `4,5` lines 4 and 5."""
    _, whole, fraction, _ = number.groups()
    if len(fraction) == 3:
        return False
    is_price = bool(re.search(_CURRENCY, number[0])) or (len(fraction) == 2 and fraction[1] in "05")
    is_rising = whole.isdigit() and (len(whole), whole) < (len(fraction), fraction) and fraction[0] != "0"
    return is_price or len(fraction) > 3 or whole == "0" or not is_rising


def _iso_dates(column: list[str]) -> list[str]:
    found = [_NUMERIC_DATE.fullmatch(cell) for cell in column]
    day_leads = any(day and (int(day[1]) > 12 or day[2] == ".") for day in found)
    month_leads = any(day and int(day[3]) > 12 for day in found)
    dates = []
    for cell, parts in zip(column, found, strict=True):
        with suppress(ValueError, InputError):
            if parts and day_leads != month_leads:
                day, month = (parts[1], parts[3]) if day_leads else (parts[3], parts[1])
                cell = date(int(parts[4]), int(month), int(day)).isoformat()
            elif _CLEAR_DATE.fullmatch(cell) or (parts and not is_unclear_date(cell)):
                cell = spelt if len(spelt := parse_date(cell) or "") == 10 else cell
        dates.append(cell)
    return dates

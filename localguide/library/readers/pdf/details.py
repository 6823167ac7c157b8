"""The title and the date that a PDF gives for itself."""

import re
from collections.abc import Iterable
from contextlib import suppress

from localguide.errors import InputError
from localguide.library.guide_dates import parse_date, recorded_date

_NO_TITLE = re.compile(
    r"^(?:microsoft|untitled|unbenannt|sans titre|powerpoint|scan|(?:layout|document|slide|print)\W*\d*$)"
    r"|\.\w{3,4}$|_|^[\W\d]*$",
    re.IGNORECASE,
)
_YEAR = r"(?:19|20)\d\d"
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_DATE = rf"{_YEAR}-\d\d(?:-\d\d)?|\d\d?[./]\d\d?[./]{_YEAR}|(?:(?:{_DAY} )?{_MONTH},? (?:{_DAY},? )?)?{_YEAR}"
# The surest first. Words such as "updated" count only where a line begins, since trams are updated too.
_STATEMENTS = [
    re.compile(statement, re.IGNORECASE)
    for statement in (
        rf"(?:last (?:updated|revised)|(?:current|correct|valid|prices|fares) as (?:of|at)|"
        rf"(?:^|[|·•] )(?:updated|revised|stand|mise à jour|actualizado|güncelleme)|"
        rf"(?:^|(?:fares|prices|timetable) (?:are |is )?)(?:valid|effective) from)"
        rf":? (?:on |in )?(?:[a-z]+day,? )?({_DATE})\b",
        rf"^(?:published|printed|issued):? (?:on |in )?({_DATE})\.?$",
        rf"\bedition[:,]? ({_DATE})\b",
        rf"(?:^|[|·•,–-] )({_DATE}) edition\.?$",
        rf"(?:^©|^copyright(?: ©)?) ?(?:{_YEAR} ?[-–] ?)?({_YEAR})\b",
    )
]


def recorded_title(written: str | None) -> str | None:
    """Returns the title in a PDF's properties, unless it is a file name or a placeholder."""
    title = (written or "").strip()
    return None if _NO_TITLE.search(title) else title


def stated_date(lines: Iterable[str]) -> str | None:
    dated = [line for line in lines if re.search(_YEAR, line)]
    for statement in _STATEMENTS:
        for found in filter(None, map(statement.search, dated)):
            with suppress(InputError):
                return parse_date(found[1])
    return None


def creation_date(written: str | None) -> str | None:
    found = re.match(r"(?:D:)?(\d{4})(\d\d)(\d\d)", written or "")
    return recorded_date("-".join(found.groups())) if found else None

"""The numbers in a folded text, in digits or in words."""

import re
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cache
from pathlib import Path

from babel.numbers import get_decimal_symbol

from localguide.language.phrasebook import topic_books

_WORDS = Path(__file__).with_suffix(".yaml")
_DIGITS = (
    r"(?<![a-wyz\d])(?:[1-9]\d{0,2}(?:[ '٬]\d{3}(?!\d))+(?:[.,٫]\d+)?|\d+(?:[.,٫]\d+)*|(?<![^ ¤(])\.\d+)"
    r"(?:[kк](?![^\W\d]))?"
)
_GROUPED = re.compile(r"[1-9]\d{0,2}([.,])(?:\d{2,3}\1)*\d{3}")
_DECIMAL = re.compile(r"(.*)[.,٫](\d+)")
_SCALES = frozenset({100, 1000, 10**4, 10**6, 10**8, 10**9})
_COUNT_IN_TENS = frozenset({"zh", "ja", "ko"})


@dataclass(frozen=True)
class Number:
    start: int
    end: int
    written: str
    value: Decimal
    """Here "1,500" and "1.500" are both fifteen hundred, as they are for nearly all money."""

    def as_written_in(self, language: str) -> Decimal:
        """For where three decimals are plausible, so that only the language can tell."""
        if re.fullmatch(rf"\d+{re.escape(get_decimal_symbol(language))}\d{{3}}", self.written):
            return Decimal(self.written.replace(",", "."))
        return self.value


def numbers_in(folded: str, language: str) -> list[Number]:
    language = language if language in topic_books(_WORDS) else "en"
    runs, atoms = _patterns(language)
    book = topic_books(_WORDS)[language]
    text = book.cues["no_number"].sub(lambda match: "_" * len(match[0]), folded)
    found: list[Number] = []
    for run in runs.finditer(text):
        parts: list[Decimal] = []
        for atom in atoms.finditer(text, run.start(), run.end()):
            value = _from_digits(atom[1]) if atom[1] else Decimal(book.counts[atom[0]])
            if value is None:
                parts = []
            elif parts and (joined := _join(parts, value, atom, found[-1], language)):
                parts, written = joined, text[found[-1].start : atom.end()]
                found[-1] = replace(found[-1], end=atom.end(), written=written, value=sum(parts, Decimal(0)))
            else:
                parts = [value]
                found.append(Number(atom.start(), atom.end(), atom[0], value))
    return found


@cache
def _patterns(language: str) -> tuple[re.Pattern[str], re.Pattern[str]]:
    book = topic_books(_WORDS)[language]
    starts, ends, joins = (book.cues[cue].pattern for cue in ("starts", "ends", "joins"))
    words = "|".join(sorted(map(re.escape, book.counts), key=len, reverse=True))
    atom = f"(?>{_DIGITS}|{words})"
    run = rf"(?:(?=\.?\d)|{starts}){atom}(?:(?:[ -]?|{joins}){atom})*(?:(?<=\d)(?![a-wyz])|(?<!\d){ends})"
    return re.compile(run), re.compile(f"({_DIGITS})|{words}")


def _from_digits(written: str) -> Decimal | None:
    """None for what only looks like a number, such as 12.05.2026."""
    digits = re.sub("[ '٬kк]", "", written)
    whole, fraction = digits, ""
    if not _GROUPED.fullmatch(digits) and (split := _DECIMAL.fullmatch(digits)):
        whole, fraction = split[1] or "0", split[2]
        if digits[len(split[1])] in whole:
            return None
    if not (whole.isdecimal() or _GROUPED.fullmatch(whole)):
        return None
    value = Decimal(f"{re.sub('[.,]', '', whole)}.{fraction}")
    return value * 1000 if written[-1] in "kк" else value


def _join(
    parts: list[Decimal], value: Decimal, atom: re.Match[str], so_far: Number, language: str
) -> list[Decimal] | None:
    """The terms that add up to the longer number, or None where `atom` starts another: "two fifty"."""
    last, between = parts[-1], atom.string[so_far.end : atom.start()].strip()
    if not atom[1] and (value in _SCALES or (value == 10 and language in _COUNT_IN_TENS)):
        smaller = sum((part for part in parts if part < value), Decimal(0))
        return [*(part for part in parts if part >= value), (smaller or 1) * value]
    if so_far.written[-1].isdigit() or (atom[1] and (between or last < 100)):
        return None
    if language == "zh" and last >= 100 and 0 < value < 10:
        # 两千五 is 2,500. Unless a scale follows, the digit takes the next place down.
        place = 10 ** (len(str(int(last))) - len(str(int(last)).rstrip("0")) - 1)
        if not atom.string.startswith(tuple("十百千"), atom.end()):
            return [*parts, value * place]
    fits = last % 10 ** len(str(int(value))) == 0
    units_first = language in ("de", "ar") and bool(between) and last < 10 and value in range(20, 100, 10)
    in_twenties = language == "fr" and last in (60, 80) and value < 20
    return [*parts, value] if fits or units_first or in_twenties else None

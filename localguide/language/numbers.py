"""Reads numbers, in digits or in the words that CLDR's spelling rules give for a language."""

import re
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from functools import cache

from babel.numbers import get_decimal_symbol
from unicode_rbnf import FormatPurpose, RbnfEngine
from unicode_rbnf.engine import RbnfError

from localguide.language.catalog import Language
from localguide.language.cues import cues
from localguide.language.folding import fold
from localguide.language.marked_text import NUMBER, MarkedText, any_of, joined, word_bounds

_DIGITS = (
    r"(?<![a-wyz\d])(?:[1-9]\d{0,2}(?:[ '٬]\d{3}(?!\d))+(?:[.,٫]\d+)?|\d+(?:[.,٫]\d+)*|(?<![^ ¤(])\.\d+)"
    r"(?:[kк](?![^\W\d]))?"
)
_GROUPED = re.compile(r"[1-9]\d{0,2}([.,])(?:\d{2,3}\1)*\d{3}")
_DECIMAL = re.compile(r"(.*)[.,٫](\d+)")
_SCALES = (100, 1000, 10**6, 10**9)
_EAST_ASIAN_SCALES = (100, 1000, 10**4, 10**8)


@dataclass(frozen=True)
class Number:
    value: Decimal
    """Here "1,500" and "1.500" are both fifteen hundred, as they are for nearly all money."""
    written: str

    @property
    def is_in_words(self) -> bool:
        return not any(map(str.isdigit, self.written))

    @property
    def is_year(self) -> bool:
        return re.fullmatch(r"19\d\d|20(?!00)\d\d", self.written) is not None

    def as_written_in(self, language: Language) -> Decimal:
        """Returns the value where three decimals are plausible, so that only the language can tell."""
        if re.fullmatch(rf"\d+{re.escape(get_decimal_symbol(language.locale))}\d{{3}}", self.written):
            return Decimal(self.written.replace(",", "."))
        return self.value


def mark_numbers(text: MarkedText, language: Language) -> None:
    """Marks each number. A currency that may follow without a space must be marked first."""
    runs, atoms = _patterns(language)
    own = cues("numbers", language.code)
    plain = own["ignored"].sub(lambda match: "_" * len(match[0]), text.text)
    found: list[tuple[int, int, list[Decimal]]] = []
    for run in runs.finditer(plain):
        goes_on = False
        for atom in atoms.finditer(plain, *run.span()):
            value = _from_digits(atom[1]) if atom[1] else Decimal(number_words(language)[joined(atom[0])])
            if value is not None and goes_on and (terms := _join(found[-1], atom, value, language)):
                found[-1] = found[-1][0], atom.end(), terms
            elif value is not None:
                found.append((*atom.span(), [value]))
            goes_on = value is not None
    for start, end, terms in reversed(found):
        text.mark(start, end, NUMBER, Number(sum(terms, Decimal(0)), plain[start:end]))


@cache
def number_words(language: Language) -> dict[str, int]:
    """Returns the value of each word or phrase that numbers are made of, by its `joined` form."""
    return {joined(phrase): value for phrase, value in _phrases(language).items()}


@cache
def ordinal_words(language: Language) -> dict[str, int]:
    """Returns "first" to "thirty-first", folded, with their values."""
    return {text: n for n in range(1, 32) for text in _spellings(n, language.code, FormatPurpose.ORDINAL)}


def _join(
    so_far: tuple[int, int, list[Decimal]], atom: re.Match[str], value: Decimal, language: Language
) -> list[Decimal] | None:
    """Returns the terms that add up to the longer number, or None where `atom` starts one: "two fifty"."""
    _, end, terms = so_far
    if not atom[1] and value in (*_SCALES, *_EAST_ASIAN_SCALES):
        smaller = sum((term for term in terms if term < value), Decimal(0))
        return [*(term for term in terms if term >= value), (smaller or 1) * value]
    last, is_apart = terms[-1], bool(atom.string[end : atom.start()].strip())
    if last < 100 or atom.string[end - 1].isdigit() or (atom[1] and is_apart):
        return None
    unit = 10 ** (len(str(int(last))) - len(str(int(last)).rstrip("0")))
    if cues("numbers", language.code)["next_unit_down"].match(atom.string, atom.start()):
        return [*terms, value * unit / 10]
    return [*terms, value] if value < unit else None


def _from_digits(written: str) -> Decimal | None:
    """Returns the value, or None for what only looks like a number, such as 12.05.2026."""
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


@cache
def _patterns(language: Language) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """Returns patterns for a run of digits and number words, and for one of them."""
    starts, ends = word_bounds("numbers", language)
    words, joins = any_of(_phrases(language)), cues("numbers", language.code)["and"].pattern
    atom = f"(?>{_DIGITS}|{words})"
    run = rf"(?:(?=\.?\d)|{starts}){atom}(?:(?:[ -]?|{joins}){atom})*(?:(?<=\d)|{ends})"
    return re.compile(run), re.compile(f"({_DIGITS})|{words}")


@cache
def _phrases(language: Language) -> dict[str, int]:
    """Returns the spellings of the numbers up to 99, of the hundreds, and of words such as "thousand"."""
    own = cues("numbers", language.code)
    phrases = {word: int(name) for name in own if name.isdecimal() for word in own[name].pattern.split("|")}

    def spell(number: int) -> set[str]:
        return _spellings(number, language.code, FormatPurpose.CARDINAL)

    def after(first: int, whole: int) -> set[str]:
        pairs = ((start, text) for start in spell(first) for text in spell(whole))
        return {text[len(start) :].strip(" -") for start, text in pairs if text.startswith(start)} - {""}

    found = [
        (text, number) for number in (*range(100), *range(100, 1000, 100), 2000) for text in spell(number)
    ]
    for scale in _SCALES if language.traits.spaced else _EAST_ASIAN_SCALES:
        alone = after(1, scale) or spell(scale)
        found += [(text, scale) for text in alone | after(2, 2 * scale) | after(5, 5 * scale)]
    # Beside a hundred, some languages spell either part differently: "ciento uno", "一百一十".
    if not language.traits.spaced:
        found += [(text, number) for number in range(1, 20) for text in after(100, 100 + number)]
    found += [(text.split()[0], 100) for text in spell(101) if " " in text]
    return dict(reversed(found)) | phrases


def _spellings(number: int, code: str, purpose: FormatPurpose) -> set[str]:
    """Returns a number in words, in each gender and case. CLDR has no rules for some languages."""
    with suppress(RbnfError, ValueError):
        spelt = _engine(code).format_number(number, purpose).text_by_ruleset.items()
        return {fold(text) for rules, text in spelt if not rules.endswith(("financial", "days"))}
    return set()


_engine = cache(RbnfEngine.for_language)

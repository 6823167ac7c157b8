"""Reads currencies by their names in CLDR, their signs and their ISO codes."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cache, lru_cache

from anyascii import anyascii
from babel.core import get_global
from babel.numbers import get_currency_name, get_currency_symbol, get_territory_currencies
from rapidfuzz import fuzz

from localguide.language.catalog import Language, shipped_languages
from localguide.language.cues import cues
from localguide.language.folding import fold
from localguide.language.marked_text import CURRENCY, MarkedText, word_bounds
from localguide.language.numbers import number_words

# Of those that share a name, these are meant unless the city's own is among them.
_USUALLY_MEANT = ("USD", "GBP", "CHF", "INR", "RUB", "TRY", "KRW")
# These are codes only in capitals, beside another code, or in their own country.
_ALSO_WORDS = frozenset(
    "all amd bam bob cop cup dop gel ils kes mad mop pen ron rub sar sos top try".split()  # noqa: SIM905
)
_SIGN = re.compile(r".*[^\w .-].*|y?tl|rs\.?|kr\.?|jd|rmb?")
# So short a name is often another word too: "won", "real", "sol".
_LONGEST_DOUBTFUL = 4
_SAME_WORD = 60
# A word in fewer names than this is an adjective, such as "new".
_LEAST_SHARED = 4


@dataclass(frozen=True)
class Currency:
    codes: tuple[str, ...]
    """All that go by the name. None do for a fraction, such as "cents"."""
    may_lead: bool
    """Whether it can stand before its amount, as a sign or a code does."""

    def code(self, local: str | None = None) -> str | None:
        """Returns the one that is meant in a city whose currency is `local`, or None for a guess."""
        if len(self.codes) == 1:
            return self.codes[0]
        return next((code for code in (local, *_USUALLY_MEANT) if code in self.codes), None)


def mark_currencies(text: MarkedText, language: Language, local: str | None = None) -> None:
    stems = _stems(language).items()
    present = tuple(name for name, its in stems if its[0] in text.text and its[-1] in text.text)
    pattern, meanings = _pattern(language, present)
    matches = list(pattern.finditer(text.text))
    has_code = any(it[0].upper() in _codes() and it[0] not in _ALSO_WORDS for it in matches)

    def read(match: re.Match[str]) -> Currency | None:
        name, is_code = match[0], match[0].upper() in _codes()
        codes, is_listed = next(meaning for at, meaning in enumerate(meanings) if match[f"c{at}"])
        if not is_listed:
            if name in _ALSO_WORDS:
                is_sure = text.written(*match.span()).isupper() or (has_code and name != "all")
            else:
                is_short = len(name) <= _LONGEST_DOUBTFUL and name.isascii() and name.isalpha()
                is_sure = is_code or not is_short or len(matches) > 1 or _follows_number(match, language)
            if not is_sure and local not in codes:
                return None
        return Currency(codes, is_code or _SIGN.fullmatch(name) is not None)

    text.mark_all(pattern, CURRENCY, read)


def currency_of(country: str) -> str | None:
    return next(iter(get_territory_currencies(country)), None)


def _follows_number(match: re.Match[str], language: Language) -> bool:
    before = re.search(r"(\w+) ?$", match.string[: match.start()])
    return before is not None and (before[1].isdigit() or number_words(language).get(before[1], 0) > 1)


@cache
def _codes() -> frozenset[str]:
    countries = get_global("territory_currencies")
    return frozenset(code for country in countries for code in get_territory_currencies(country))


@cache
def _codes_for(key: str) -> tuple[str, ...]:
    """Returns the codes for a cue's key, which holds ISO codes or English names such as "dollar"."""
    english = _names(shipped_languages()["en"])
    return tuple(sorted({code for name in key.split() for code in english.get(name.lower(), ())}))


@cache
def _names(language: Language) -> dict[str, tuple[str, ...]]:
    """Returns the codes by each full name, short name ("ringgit"), unshared sign and code."""
    full = {
        code: {fold(get_currency_name(code, count, language.locale)) for count in (None, 1, 2, 5)}
        for code in _codes()
    }
    uses = Counter(word for code in full for word in {w for name in full[code] for w in _words(name)})
    meanings = defaultdict(set)
    for code, names in full.items():
        short = {_short_name(name, code, language, uses) for name in names}
        sign = fold(get_currency_symbol(code, "en"))
        for name in (*names, *(it for it in short if len(it) > 1), code.lower(), sign):
            meanings[name].add(code)
    return {name: tuple(sorted(codes)) for name, codes in meanings.items()}


def _short_name(name: str, code: str, language: Language, uses: Counter[str]) -> str:
    """Returns the word of a full name that is most like the English unit, or else a much used one."""
    unit = _words(fold(get_currency_name(code, locale="en")))[-1]
    if not language.traits.spaced:
        name = name.removeprefix(fold(language.locale.territories.get(code[:2], "")))

    # A word in the middle is "of" or the like, and "12 março" is a date.
    months = {fold(month) for month in language.locale.months["format"]["wide"].values()}
    candidates = [word for word in (*_words(name)[:1], *_words(name)[-1:]) if word not in months]

    def rank(word: str) -> tuple[float, int]:
        return fuzz.ratio(anyascii(word).lower(), unit, score_cutoff=_SAME_WORD), uses[word]

    best = max(candidates, key=rank, default="")
    return best if rank(best)[0] or uses[best] >= _LEAST_SHARED or len(_words(name)) == 1 else ""


def _words(name: str) -> list[str]:
    return re.findall(r"\w+", name.partition("(")[0])


@cache
def _stems(language: Language) -> dict[str, list[str]]:
    """Returns each name's words, without the letters that a case ending replaces: "kanadischen Dollar"."""
    split = {name: re.split("[ -]", name) for name in _names(language)}
    return {
        name: [it[:-2] if len(its) > 1 and len(it) > 5 else it for it in its] for name, its in split.items()
    }


@lru_cache(maxsize=512)
def _pattern(
    language: Language, names: tuple[str, ...]
) -> tuple[re.Pattern[str], list[tuple[tuple[str, ...], bool]]]:
    """Returns a pattern for some of CLDR's names and all cues, with each group's codes and if it is a cue."""
    starts, ends = word_bounds("currencies", language)
    own = cues("currencies", language.code)
    # "Dollar américain" must be tried before "dollar", and a language's own meaning before the general one.
    listed = [(key, own[key]) for key in sorted(own, key=str.islower) if key not in ("starts", "ends")]
    listed += cues("currency_signs", "en").items()
    groups = []
    for name in sorted(names, key=len, reverse=True):
        if not any(cue.fullmatch(name) for _, cue in listed):
            first, *others = map(re.escape, _stems(language)[name])
            spelt = r"\w{0,4}[ -]".join([first, *others]) + (
                r"\w{0,4}" if others and language.traits.spaced else ""
            )
            groups.append((spelt, _names(language)[name], False))
    groups += [(cue.pattern, _codes_for(key), True) for key, cue in listed]
    either = "|".join(f"(?P<c{at}>{spelt})" for at, (spelt, _, _) in enumerate(groups))
    return re.compile(f"{starts}(?:{either}){ends}"), [(codes, is_cue) for _, codes, is_cue in groups]

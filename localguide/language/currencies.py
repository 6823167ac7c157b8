"""The currencies that a folded text names: by name, sign or ISO code."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from babel.core import get_global
from babel.numbers import get_currency_name, get_currency_symbol, get_territory_currencies

from localguide.language.folding import fold
from localguide.language.phrasebook import topic_books

_WORDS = Path(__file__).with_suffix(".yaml")
_DOLLARS = "USD CAD AUD NZD SGD HKD TWD BBD BMD BND BSD BZD FJD GYD JMD KYD LRD NAD SBD SRD TTD XCD"
_PESOS = "MXN ARS COP CLP PHP UYU DOP CUP"
_POUNDS = "GBP EGP LBP SYP SDG SSP GIP FKP SHP"
# Names that several currencies share: the one plainly meant, if any, and all that can be.
_SHARED = {
    "dollar": ("USD", _DOLLARS),
    "dollar_sign": ("USD", f"{_DOLLARS} {_PESOS}"),
    "pound": ("GBP", _POUNDS),
    "livre": ("GBP", f"{_POUNDS} TRY"),
    "lira": ("TRY", "TRY LBP SYP"),
    "franc": ("CHF", "CHF XOF XAF XPF RWF BIF CDF DJF GNF KMF"),
    "rupee": ("INR", "INR PKR LKR NPR MUR SCR IDR"),
    "rouble": ("RUB", "RUB BYN"),
    "yuan": ("CNY", "CNY TWD HKD MOP"),
    "yen_sign": (None, "JPY CNY"),
    "yen_sign_ja": ("JPY", "JPY CNY"),
    "yen_sign_zh": ("CNY", "CNY JPY"),
    "peso": (None, _PESOS),
    "crown": (None, "SEK NOK DKK CZK ISK"),
    "dirham": (None, "AED MAD"),
    "riyal": (None, "SAR QAR OMR IRR YER"),
    "dinar": (None, "KWD JOD BHD IQD TND DZD LYD RSD"),
}
# These are codes only in capitals, or where the context is plainly money.
_ALSO_WORDS = frozenset(
    "all amd bam bob cop cup dop gel kes mad mop pen ron rub sar sos top try".split()  # noqa: SIM905
)
_SIGN_OR_CODE = re.compile(r".*[^\w .-].*|y?tl|rs\.?|kr\.?|jd|rmb")


@dataclass(frozen=True)
class Currency:
    start: int
    end: int
    codes: tuple[str, ...]
    plainly: str | None
    may_lead: bool
    """Whether it can stand before its amount, as a sign or a code does."""

    def code(self, local: str | None) -> str | None:
        """None where it would be a guess."""
        return local if local in self.codes else self.plainly


def currencies_in(folded: str, language: str, sure_codes: set[str]) -> list[Currency]:
    """A code that is also a word, such as TRY, counts if it is in `sure_codes` or beside another code."""
    matches = list(_pattern(language, _names_in(folded, language)).finditer(folded))
    beside_code = any(match[0].upper() in _codes() and match[0] not in _ALSO_WORDS for match in matches)
    found = []
    for match in matches:
        name = match[0]
        if name in _ALSO_WORDS and name.upper() not in sure_codes and not (beside_code and name != "all"):
            continue
        key = next((key for key, text in match.groupdict().items() if text), None) or _names(language)[name]
        plainly, codes = _SHARED.get(key, (key, key))
        may_lead = name.upper() in _codes() or _SIGN_OR_CODE.fullmatch(name) is not None
        found.append(Currency(match.start(), match.end(), tuple(codes.split()), plainly, may_lead))
    return found


@cache
def _codes() -> frozenset[str]:
    return frozenset(
        code for land in get_global("territory_currencies") for code in get_territory_currencies(land)
    )


@cache
def _names(language: str) -> dict[str, str]:
    """Babel's full names and unshared signs, and the codes themselves."""
    meanings: dict[str, set[str]] = {}
    for code in _codes():
        full_names = [get_currency_name(code, count, language) for count in (None, 1, 2, 5)]
        for name in (code, get_currency_symbol(code, "en"), *full_names):
            meanings.setdefault(fold(name), set()).add(code)
    return {name: min(codes) for name, codes in meanings.items() if len(codes) == 1 and name not in "$£¥"}


def _names_in(folded: str, language: str) -> tuple[str, ...]:
    """Nearly always none, which spares compiling hundreds of them for each language."""
    cues = topic_books(_WORDS)[language].cues
    return tuple(
        name
        for name in _names(language)
        if name in folded
        and re.search(cues["starts"].pattern + re.escape(name) + cues["ends"].pattern, folded)
    )


@lru_cache(maxsize=256)
def _pattern(language: str, names_present: tuple[str, ...]) -> re.Pattern[str]:
    books = topic_books(_WORDS)
    own, everywhere = books[language].cues, books["any"].cues
    # "Dollar américain" must be tried before "dollar", and a language's own meaning before the general one.
    keys = sorted(dict.fromkeys([*own, *everywhere]), key=str.islower)
    names = [
        f"(?P<{key}>{'|'.join(cues[key].pattern for cues in (own, everywhere) if key in cues)})"
        for key in keys
        if key not in ("starts", "ends")
    ]
    full_names = sorted(map(re.escape, names_present), key=len, reverse=True)
    return re.compile(f"{own['starts'].pattern}(?:{'|'.join(full_names + names)}){own['ends'].pattern}")

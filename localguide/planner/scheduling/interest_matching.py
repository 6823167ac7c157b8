"""The places of which the guides say a thing, in the visitor's own words or in others."""

from collections.abc import Sequence

from rapidfuzz import fuzz

from localguide.language.folding import STOPWORDS, stem, terms, words
from localguide.language.sounds import beginnings, romanised, sounds
from localguide.library.place_table.place import Place
from localguide.library.search import Library
from localguide.library.vocabulary import is_english
from localguide.places.city_places import Places
from localguide.places.summaries import PlaceSummary
from localguide.providers.encoders.local import Encoders

_IN_FIRST_SENTENCE, _SAID_AGAIN, _SAID_ONCE, _BY_MEANING, _IN_TITLE = 0.95, 0.85, 0.65, 0.6, 0.55
_SHORTEST_COGNATE, _LONGEST_ENDING, _SPELT_ALIKE = 5, 7, 85
_MOST_JUDGED, _LONGEST_JUDGED = 10, 300
# In the rerankers' log-odds. The multilingual one takes spaghetti for ramen below its mark.
_RELEVANT, _RELEVANT_ABROAD = 0.0, 1.0


def is_known(folded: str, library: Library) -> bool:
    """Returns whether the guides use every word of the text."""
    return all(word in library.vocabulary for word in words(folded))


def by_words(folded: str, among: Sequence[Place], places: Places) -> dict[Place, float]:
    """Returns the places of which every word is said, each with how prominently."""
    summaries = {place: places.summary(place) for place in among}
    labels = {place: frozenset(terms(summary.label)) for place, summary in summaries.items()}
    used = frozenset().union(*labels.values(), *(stems for it in summaries.values() for stems in it.stems))
    wanted = [_forms(word, used, places.library) for word in words(folded) if word not in STOPWORDS]
    fits = {it: min((_said(forms, labels[it], summaries[it]) for forms in wanted), default=0) for it in among}
    return {place: fit for place, fit in fits.items() if fit}


def by_meaning(
    interest: str, language: str, among: Sequence[Place], places: Places, encoders: Encoders
) -> dict[Place, float]:
    """Returns the places whose own sentences the reranker finds relevant to the interest."""
    library, texts = places.library, {}
    summaries = {place: places.summary(place) for place in among}
    for row, _ in library.by_meaning(interest):
        passage = library.passages[row]
        for place, summary in summaries.items():
            if place not in texts and (own := [it.text for it in summary.own if it.passage == passage]):
                texts[place] = " ".join(own)[:_LONGEST_JUDGED]
    judged = list(texts)[:_MOST_JUDGED]
    is_all_english = language == library.language == "en"
    reranker = encoders.reranker if is_all_english else encoders.multilingual_reranker
    scores = reranker.score(interest, [texts[place] for place in judged])
    least = _RELEVANT if is_all_english else _RELEVANT_ABROAD
    return {place: _BY_MEANING for place, score in zip(judged, scores, strict=True) if score >= least}


def _forms(word: str, used: frozenset[str], library: Library) -> set[str]:
    """Returns a word's stem, or for a foreign or mistyped word the guides' stems that it begins like."""
    if any(form in library.vocabulary for form in (word, f"{word}s", word.removesuffix("s"))):
        return {stem(word)}
    if is_english(word):
        # A stem alone would take "anime" for "animals".
        return {word, word.removesuffix("s")}
    latin = romanised(word)
    heard = set(beginnings(word)) if not word.isascii() else set()
    return {
        known
        for known in used
        if len(known) >= _SHORTEST_COGNATE
        and -2 <= len(latin) - len(known) <= _LONGEST_ENDING
        and (
            fuzz.ratio(known, latin[: len(known)]) >= _SPELT_ALIKE
            or (heard & sounds(known) and library.vocabulary.is_name(known))
        )
    }


def _said(forms: set[str], label: frozenset[str], summary: PlaceSummary) -> float:
    if forms & label:
        return 1.0
    holding = [not forms.isdisjoint(stems) for stems in summary.stems]
    if not any(holding):
        return _IN_TITLE * bool(forms & summary.filed_under)
    return _IN_FIRST_SENTENCE if holding[0] else _SAID_AGAIN if sum(holding) > 1 else _SAID_ONCE

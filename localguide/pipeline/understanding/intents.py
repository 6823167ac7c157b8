"""Tells what a visitor wants, in any language, from the examples under `intents` in `locales/`."""

from functools import lru_cache
from pathlib import Path

from localguide.language.catalog import Languages
from localguide.language.cues import cues, cues_or_english
from localguide.language.folding import fold, words
from localguide.pipeline.understanding.classifier import Chances, Classifier
from localguide.pipeline.understanding.query import Query
from localguide.pipeline.understanding.tool_probe import tool_chances
from localguide.pipeline.weights import are_fitted_to
from localguide.providers.encoders.local import Encoders
from localguide.tools.base import marked
from localguide.tools.registry import all_tools

SMALL_TALK = ("greeting", "thanks", "goodbye", "about")
_AMENITY = "%"
_SHARE_OF_PROBE = 0.6
_LIKELY = 0.6
_OF_THE_MAP, _LIKELY_OF_THE_MAP = ("nearest", "way", "distance"), 0.4


def chance_of_live(chances: Chances) -> float:
    """Returns the chance that only the web can answer. A question that a tool could not read is such."""
    # One that only looks like a search for papers is not about today.
    return chances.of("live", *all_tools().keys() - {"papers"})


class IntentClassifier:
    """Tells small talk, a tool's questions, live ones and the rest apart."""

    def __init__(self, languages: Languages, encoders: Encoders, cache: Path) -> None:
        self._languages, self._encoders = languages, encoders
        examples = [
            (text, language.code, intent)
            for language in languages
            for intent, texts in language.examples.intents.items()
            for text in texts
        ]
        self._small_talk = {
            tuple(words(text)): intent for text, _, intent in examples if intent in SMALL_TALK
        }
        self._classifier = Classifier(examples, self.wording, encoders.similarity, cache)
        ways = [
            (text, language.code, asked)
            for language in languages
            for asked, texts in language.examples.ways.items()
            for text in texts
        ]
        # Whatever the router learns from is not for the map, but for some questions about getting around.
        ways += [(text, code, "other") for text, code, _ in examples if not _may_be_for_the_map(text, code)]
        self._ways = Classifier(ways, _with_amenities_marked, encoders.similarity, cache)
        # Several steps ask about the same question.
        self._chances = lru_cache(64)(self._classify)

    def is_small_talk(self, question: str) -> bool:
        """Whether it is one of the examples of small talk, word for word."""
        return tuple(words(question)) in self._small_talk

    def chances(self, query: Query) -> Chances:
        """Returns the chance of each intent: by the examples, and for some tools also by the probe."""
        intent = self._small_talk.get(tuple(words(query.text)))
        return Chances({intent: 1.0}) if intent else self._chances(query.text, query.language)

    def asks_for_plan(self, query: Query) -> bool:
        return self.chances(query).of("plan") > 0.5

    def asked_of_the_map(self, query: Query) -> str | None:
        """Returns `nearest`, `way` or `distance`, where a question is likely one of those."""
        chances = self._ways.chances(query.text, query.language)
        return max(_OF_THE_MAP, key=chances.of) if chances.of(*_OF_THE_MAP) > _LIKELY_OF_THE_MAP else None

    def _classify(self, text: str, language: str) -> Chances:
        by_examples = self._classifier.chances(text, language)
        if not are_fitted_to(self._encoders) or self._classifier.label_of_example(text, language):
            return by_examples
        probed = tool_chances(
            self._encoders.similarity.embed_queries([text])[0], self.wording(text, language)
        )
        # The probe has never seen a newer tool's questions, and may claim them.
        if by_examples.of(*all_tools().keys() - probed.keys()) > _LIKELY:
            return by_examples
        factors = {name: _odds_factor(chance, by_examples.of(name)) for name, chance in probed.items()}
        weighted = {
            it: chance * factors.get(it.partition(".")[0], 1) for it, chance in by_examples.by_label.items()
        }
        return Chances({label: weight / sum(weighted.values()) for label, weight in weighted.items()})

    def wording(self, text: str, language: str) -> str:
        """Returns a question as it is compared word by word: folded, and with its values marked."""
        # In "We land tomorrow. Which bus goes to town?" nothing is asked about tomorrow.
        is_about_now = cues_or_english("question", language).hears("now", Query(text, language).core)
        return marked(text, self._languages.of_text(language)).text + " = now" * is_about_now


def _may_be_for_the_map(text: str, language: str) -> bool:
    heard = (("ways", "way"), ("places", "near"), ("places", "nearest"), ("places", "how_far"))
    has_amenity = _AMENITY in _with_amenities_marked(text, language)
    return has_amenity or any(cues(topic, language).hears(cue, text) for topic, cue in heard)


def _with_amenities_marked(text: str, language: str) -> str:
    text = fold(text)
    for pattern in cues("amenities", language).values():
        text = pattern.sub(f" {_AMENITY} ", text)
    return text


def _odds_factor(by_probe: float, by_examples: float) -> float:
    """Returns what moves the examples' odds of a tool part of the way to the probe's."""
    probe, examples = (max(it, 1e-9) / max(1 - it, 1e-9) for it in (by_probe, by_examples))
    return float((probe / examples) ** _SHARE_OF_PROBE)

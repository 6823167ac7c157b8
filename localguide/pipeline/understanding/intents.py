"""Tells what a visitor wants, in any language, from the examples under `intents` in `locales/`."""

from functools import lru_cache
from pathlib import Path
from typing import Any

from localguide.language.catalog import Languages
from localguide.language.cues import cues_or_english
from localguide.language.folding import words
from localguide.pipeline.understanding.classifier import Chances, Classifier
from localguide.pipeline.understanding.query import Query
from localguide.pipeline.understanding.tool_probe import tool_chances
from localguide.pipeline.weights import are_fitted_to
from localguide.providers.encoders.local import Encoders
from localguide.tools.base import Tool, marked
from localguide.tools.registry import all_tools

SMALL_TALK = ("greeting", "thanks", "goodbye", "about")
_SHARE_OF_PROBE = 0.6
_SURE = 0.85


def chance_of_live(chances: Chances) -> float:
    """Returns the chance that only the web can answer. A question that a tool could not read is such."""
    return chances.of("live", *all_tools())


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
        # Several steps ask about the same question.
        self._chances = lru_cache(64)(self._classifier.chances)

    def is_small_talk(self, question: str) -> bool:
        """Whether it is one of the examples of small talk, word for word."""
        return tuple(words(question)) in self._small_talk

    def chances(self, query: Query) -> Chances:
        intent = self._small_talk.get(tuple(words(query.text)))
        return Chances({intent: 1.0}) if intent else self._chances(query.text, query.language)

    def likely_tools(self, query: Query) -> list[tuple[Tool[Any], float]]:
        """Returns each tool with its chance, in the order in which to try them."""
        by_examples = {name: self.chances(query).of(name) for name in all_tools()}
        chances = dict(by_examples)
        if are_fitted_to(self._encoders) and not self._classifier.label_of_example(
            query.text, query.language
        ):
            embedding = self._encoders.similarity.embed_queries([query.text])[0]
            for name, chance in tool_chances(embedding, self.wording(query.text, query.language)).items():
                chances[name] = _pooled(chance, chances[name]) if chances[name] < _SURE else chances[name]
        # The probe has never seen a newer tool's questions, and may claim them.
        order = sorted(chances, key=lambda name: (by_examples[name] > 0.5, chances[name]), reverse=True)
        return [(all_tools()[name], chances[name]) for name in order]

    def wording(self, text: str, language: str) -> str:
        """Returns a question as it is compared word by word: folded, and with its values marked."""
        # In "We land tomorrow. Which bus goes to town?" nothing is asked about tomorrow.
        is_about_now = cues_or_english("question", language).hears("now", Query(text, language).core)
        return marked(text, self._languages.of_text(language)).text + " = now" * is_about_now


def _pooled(by_probe: float, by_examples: float) -> float:
    """Returns the weighted mean of two chances, taken in log-odds."""
    yes = by_probe**_SHARE_OF_PROBE * by_examples ** (1 - _SHARE_OF_PROBE)
    no = (1 - by_probe) ** _SHARE_OF_PROBE * max(1 - by_examples, 1e-9) ** (1 - _SHARE_OF_PROBE)
    return float(yes / (yes + no))

"""Fits the probe that tells a place's name from any other word, and reports on the third that is held out.

The names are CLDR's cities and countries. The other words are those of our examples and messages, and of
MASSIVE's requests that name no place.
"""

import hashlib
import re
from collections import Counter

import numpy as np
from corpora import is_held_out, store_weights
from intents import TOOLS, massive
from recording import record_scores
from sklearn.linear_model import LogisticRegression
from tables import rates

from localguide.language.catalog import shipped_languages
from localguide.providers.encoders.local import Encoders
from localguide.settings.options import Settings
from localguide.tools.atlas import known_places, name_key
from localguide.tools.base import marked
from localguide.tools.place_finder import stretches

WITHOUT_PLACES = ("iot", "audio", "alarm", "lists", "cooking", "qa_definition", "qa_maths", "calendar")
MOST_NAMES, MOST_WORDS = 350, 800


def names(language):
    own = [place.spellings[0] for place in known_places(language).values() if place.language == language.code]
    return some(own, MOST_NAMES)


def other_words(language, rows):
    texts = [row["text"] for row in rows if row["lang"] == language.code and row["intent"] not in TOOLS]
    texts += [re.sub(r"\{\w+\}", ",", message.forms[0]) for message in language.messages.values()]
    for_tools = [it for its in language.examples.intents.values() for it in its]
    for_tools += [row["text"] for row in rows if row["lang"] == language.code and row["intent"] in TOOLS]

    def words_of(written):
        for text in (marked(it, language) for it in written):
            found = [text.written(*span) for span in stretches(text, language)]
            if not any(name_key(it) in known_places(language) for it in found):
                yield from found

    # Among these are towns, but hardly any that several requests name.
    repeated = (word for word, count in Counter(words_of(for_tools)).items() if count > 1)
    return {*some(words_of(texts), MOST_WORDS), *repeated}


def some(texts, most):
    return sorted(set(texts), key=lambda text: hashlib.sha256(text.encode()).digest())[:most]


def fit(vectors, labels):
    centre, spread = vectors.mean(axis=0), np.linalg.norm(vectors.std(axis=0))
    model = LogisticRegression(C=10, max_iter=1000)
    weights = model.fit((vectors - centre) / spread, labels).coef_[0] / spread
    return weights, model.intercept_[0] - weights @ centre


if __name__ == "__main__":
    record_scores()
    encoders = Encoders(Settings.load(profile="quote").chosen_profile().encoders)
    rows = [row for row in massive(tuning=True) if row["intent"].startswith((*WITHOUT_PLACES, *TOOLS))]
    places = {name.title() for language in shipped_languages() for name in names(language)}
    others = {
        word.title() for language in shipped_languages() for word in other_words(language, rows)
    } - places
    texts = [*sorted(places), *sorted(others)]
    labels, held_out = np.arange(len(texts)) < len(places), np.array([*map(is_held_out, texts)])
    vectors = encoders.similarity.embed_queries(texts)
    weights, bias = fit(vectors[~held_out], labels[~held_out])
    said = vectors @ weights + bias > 0
    print(rates(recognised=list(said[held_out & labels]), false_alarms=list(said[held_out & ~labels])))
    weights, bias = fit(vectors, labels)
    store_weights(
        "place_name_probe",
        {"bias": round(float(bias), 3), "weights": [round(float(it), 3) for it in weights]},
    )

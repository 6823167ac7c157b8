"""Quillhaven's sights, as a small library for the tests of places, wishes and interests."""

from dataclasses import replace

import numpy as np

from localguide.library.documents import Passage
from localguide.library.place_table.place import Place
from localguide.library.search import Library
from localguide.pipeline.answer_index import AnswerIndex
from localguide.places.city_places import Places

_SIGHTS = [
    ("Marlin Tower", "tower", "Marlin Tower is a medieval watchtower. The view from Marlin Tower is wide."),
    ("Fennick Palace", "palace and museum", "Fennick Palace is a baroque summer home. It has 90 rooms."),
    ("Lantern Museum", "museum", "The Lantern Museum shows photographs by famous photographers."),
    ("Museum of Ropes and Sails", "museum", "The Museum of Ropes and Sails fills a long shed."),
    ("Tarvel Mosque", "mosque", "Tarvel Mosque stands beside the Spice Market."),
    ("Orvat Camii", "see", ""),
    ("Dunmarrow", "see", "Dunmarrow is a small Byzantine mosque near the park."),
    ("Spice Market", "market", "The Spice Market is a hall next to Tarvel Mosque. It sells spices."),
    ("Heron Park", "park", "Heron Park has animals in pens."),
    ("Brinza", "eat", "Brinza serves sushi, and each dish is a work of art."),
    ("Salt Wives", "drink", "Salt Wives has craft beer and a view."),
    ("Vessa tram stop", "tram stop", ""),
    ("Vessa Pier", "pier", ""),
]
PLACES = {
    name: Place(name, kind=kind, latitude=54.1 + row / 400, longitude=8.2)
    for row, (name, kind, _) in enumerate(_SIGHTS)
}
_libraries = {}


def places_in(table, passages=()):
    """Quillhaven's `Places` for a table, with no model."""
    return Places(Library(list(passages), np.empty((0, 1)), None, table), "Quillhaven")


def with_library(run, library):
    answers = AnswerIndex(library, run.city.name, run.encoders, run.detector)
    return replace(run, library=library, places=Places(library, run.city.name), answers=answers)


def run_among_sights(guide):
    run = guide._assistant.new_run()
    embedder = run.encoders.similarity
    if not _libraries:
        passages = [
            Passage(tuple(text.replace(". ", ".|").split("|")), "Sights", "sights.md", name)
            for name, _, text in _SIGHTS
            if text
        ]
        vectors = embedder.embed_passages([passage.headed_text for passage in passages])
        _libraries["sights"] = Library(passages, vectors, embedder, list(PLACES.values()))
    return with_library(run, _libraries["sights"])

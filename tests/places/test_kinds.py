"""Kinds of place in words, names and tables. The forms in other languages are model-written."""

import pytest

from localguide.language.cues import cues, cues_in_turn
from localguide.language.folding import fold
from localguide.library.place_table.place import Place
from localguide.places.interests import in_english, read_interest
from localguide.places.kinds import kinds_of, role_of
from localguide.places.tokens import tokens

FORMS = {
    "de": {
        "market": "Märkten Flohmärkten Basaren",
        "tower": "Türmen Wachtürmen",
        "palace": "Palästen Schlössern",
        "square": "Plätzen",
        "park": "Gärten Rosengärten",
        "train": "Bahnhöfen Hauptbahnhofs",
        "airport": "Flughäfen",
        "monastery": "Klöstern",
        "beach": "Stränden",
        "shop": "Kaufhäusern",
        "museum": "Museen Stadtmuseums",
    },
    "ru": {
        "market": "рынках рынков рынком базарах",
        "tower": "башнями башней башен",
        "palace": "дворцах дворцов",
        "bridge": "мостами мостов",
        "park": "парками парках",
        "bath": "банях банями",
        "bar": "барах клубами",
        "station": "станциях остановками",
    },
    "ar": {
        "market": "بالأسواق للسوق",
        "museum": "بالمتحف للمتاحف",
        "castle": "للقلعة القلاع",
        "park": "بالحدائق",
        "restaurant": "ومطاعم",
        "station": "بالمحطة",
    },
    "tr": {"museum": "müzelerde", "castle": "kalelerden kaleye", "park": "parkta", "palace": "saraylarında"},
    "es": {"park": "jardines", "market": "bazares"},
    "fr": {"castle": "châteaux", "monastery": "abbayes"},
    "it": {"market": "markets"},
}


@pytest.mark.parametrize("language", FORMS)
def test_an_inflected_form_has_its_words_kind(language):
    expected = {form: {kind} for kind, forms in FORMS[language].items() for form in forms.split()}
    assert {form: read_interest(form, language).kinds for form in expected} == expected


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "parking training marketing bishop"),
        ("de", "parken fahren geschlossen Bürger Sturm stürmisch Stuttgart Innsbruck geschäftlich"),
        ("es", "para estacionar plazo"),
        ("fr", "garer marcher parce"),
        ("ru", "метров пара парковка банк"),
        ("ar", "الجامعة البندقية"),
        ("tr", "kalem pazar"),
    ],
)
def test_a_word_that_only_shares_a_stem_has_no_kind(language, text):
    assert [it.text for it in tokens(text, language) if it.kind] == []


@pytest.mark.parametrize(
    ("name", "kind", "expected"),
    [
        ("Tower Bridge", "see", "bridge sight"),
        ("Church Street", "see", "sight"),
        ("Basilica Cistern", "sight", "sight"),
        ("Basilica Santa Maria", "sight", "church sight"),
        ("Sky Tower London", "see", "tower sight"),
        ("Tarvel Temple Hall", "see", "temple sight"),
        ("Tarvel Abbey", "see", "monastery church sight"),
        ("Fennick Palace Museum", "see", "palace museum sight"),
        ("Railway Museum", None, "museum sight"),
        ("Museum of Modern Art", "museum", "museum gallery sight"),
        ("Hotel Palace", None, "hotel"),
        ("Vessa", "Straßenbahnhaltestelle", "tram station"),
        ("Corn Market", "buy", "market"),
    ],
)
def test_a_place_has_the_kinds_of_its_row_and_of_the_head_of_its_name(name, kind, expected):
    assert kinds_of(Place(name, kind=kind)) == set(expected.split())


@pytest.mark.parametrize(
    ("text", "language", "kinds", "themes", "rest"),
    [
        ("modern art museums", "en", {"museum"}, {"art"}, "modern"),
        ("places to eat", "en", set(), {"food"}, ""),
        ("theme parks", "en", {"funfair"}, set(), ""),
        ("Kunstmuseen", "de", {"museum"}, {"art"}, ""),
        ("美術館", "ja", {"gallery"}, set(), ""),
    ],
)
def test_an_interest_is_read_into_its_parts(text, language, kinds, themes, rest):
    interest = read_interest(text, language)
    assert (interest.kinds, interest.themes, interest.rest) == (kinds, themes, rest)


@pytest.mark.parametrize(
    "word", ["Gewürze", "épices", "especias", "baharat", "специи", "التوابل", "香料", "향신료"]
)
def test_each_languages_glossary_gives_the_guides_word(word):
    assert in_english(fold(word)) == "spices"


@pytest.mark.parametrize("topic", ["kinds", "themes", "interests"])
def test_no_language_has_a_cue_that_english_lacks(topic):
    assert {name for its in cues_in_turn(topic) for name in its} == set(cues(topic, "en"))


@pytest.mark.parametrize(
    ("name", "kind", "role"),
    [
        ("Corn Market", "market", "sight"),
        ("Corn Market", "buy", "sight"),
        ("Old Station", "landmark", "sight"),
        ("Railway Museum", None, "sight"),
        ("Tide Mill", None, "sight"),
        ("Tide Mill", "watermill", "sight"),
        ("Tarvel", "cami", "sight"),
        ("Tarvel", "Turkish bath", "activity"),
        ("Karaoke Hall", "do", "activity"),
        ("Marlin Tower", "buy", "shop"),
        ("Temple Kitchen", "eat", "meal"),
        ("Brinza", "レストラン", "meal"),
        ("Temple Bar", None, "bar"),
        ("Salt Wives", "Kneipe", "bar"),
        ("Palace Hotel", None, None),
        ("Palace", "sleep", None),
        ("Museum Square", "tram stop", None),
        ("Vessa", "go", None),
        ("Vessa", "Apotheke", None),
        ("Vessa", "car park", None),
        ("Embassy of Velmar", "listing", None),
        ("Herring Festival", "do", None),
    ],
)
def test_a_place_has_the_role_of_its_kind(name, kind, role):
    assert role_of(Place(name, kind=kind)) == role

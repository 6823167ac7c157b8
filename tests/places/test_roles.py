import pytest

from localguide.library.place_table.place import Place
from localguide.places.roles import role_of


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

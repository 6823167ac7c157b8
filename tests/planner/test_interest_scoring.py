import pytest

from localguide.planner.scheduling.interest_scoring import fits
from tests.support.sights import PLACES, run_among_sights

MOSQUES = {"Tarvel Mosque", "Orvat Camii", "Dunmarrow"}


@pytest.fixture
def run(stage):
    return run_among_sights(stage.guide())


def test_prominence_follows_how_much_is_said(run):
    fame = {place.name: value for place, value in run.places.prominence.items()}
    assert max(fame.values()) == 1
    assert fame["Marlin Tower"] > fame["Heron Park"] > fame["Orvat Camii"] == fame["Vessa Pier"] == 0


@pytest.mark.parametrize(
    ("interest", "language", "names"),
    [
        ("mosques", "en", MOSQUES),
        ("religious", "en", MOSQUES),
        ("Moscheen", "en", MOSQUES),
        ("清真寺", "zh", MOSQUES),
        ("moschee", "it", MOSQUES),
        ("Märkten", "de", {"Spice Market"}),
        ("Byzantine history", "en", {"Dunmarrow"}),
        ("византийская история", "ru", {"Dunmarrow"}),
        ("barocke Architektur", "de", {"Fennick Palace"}),
        ("baroque museums", "en", {"Fennick Palace"}),
        ("spices", "en", {"Spice Market"}),
        ("views", "en", {"Marlin Tower"}),
        ("nature", "en", {"Heron Park"}),
        ("food", "en", {"Brinza", "Spice Market"}),
        ("寿司", "ja", {"Brinza"}),
        ("craft beer", "en", {"Salt Wives"}),
        ("famous photographer", "en", {"Lantern Museum"}),
        ("art", "en", set()),
        ("anime", "en", set()),
        ("skiing", "en", set()),
        ("Skifahren", "de", set()),
        ("the", "en", set()),
    ],
)
def test_only_the_places_that_meet_an_interest_fit_it(run, interest, language, names):
    found = fits(interest, language, list(PLACES.values()), run.places, run.encoders)
    assert {place.name for place in found} == names
    assert all(0.5 <= fit <= 1 for fit in found.values())

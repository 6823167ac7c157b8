import io
import sys
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from pathlib import Path
from types import SimpleNamespace

import frontmatter
import pytest
from filelock import FileLock
from hypothesis import given
from hypothesis import strategies as st

from localguide.cli import main, terminal
from localguide.library.city import read_city
from localguide.library.place_table.loading import read_places
from localguide.library.place_table.place import Place
from localguide.library.readers import guide_files, read_guide
from localguide.operations.wikivoyage import api
from localguide.operations.wikivoyage.fetch import file_name
from localguide.operations.wikivoyage.templates import listing_paragraph
from localguide.operations.wikivoyage.wikitext import convert
from localguide.providers.deadline import Deadline
from localguide.providers.live.services import Live
from localguide.settings.options import Settings
from tests.conftest import ROOT
from tests.support.live_services import standing_in
from tests.support.loopback import CAPTIVE_PORTAL, Response, closed_url
from tests.support.wiki import fake_wiki

SAMPLES = ROOT.parent / "shared" / "data" / "samples" / "wikitext"
CITY = """{{pagebanner|Quay.jpg}}
'''Port Marlin''' is a [[Harbour towns|harbour town]]. Fly to [[Port Marlin Airport]], or on to [[Eelby]].
{{Regionlist|region1name=[[Gull Island]]|region1description=Beaches.}}
{{geo|50.1|-4.2}}"""
OLD_TOWN = """==See==
* {{see
| name=Marlin Tower | alt=Tour Marlin, Marlinturm | address=1 Quay St | lat=50.101 | long=-4.201
| hours=Tu-Su 9 A.M.-5 P.M. | price={{EUR|7}} | lastedit=2024-05-02
| content=A [[lighthouse|light]] with 212 steps.
}}"""
OLD_TOWN_FILE = "wikivoyage-port-marlin-old-town.md"


@pytest.fixture
def waits(monkeypatch):
    waited = []
    monkeypatch.setattr(api, "time", SimpleNamespace(sleep=waited.append, monotonic=lambda: 0))
    return waited


@pytest.fixture
def wiki(monkeypatch, waits):
    with fake_wiki() as wiki:
        monkeypatch.setenv("LOCALGUIDE_WIKIVOYAGE_API", f"{wiki.url}/w/api.php")
        monkeypatch.setenv("LOCALGUIDE_CONTACT", "desk@example.org")
        wiki.edit("Port Marlin", CITY)
        wiki.edit("Port Marlin/Old Town", OLD_TOWN)
        for title in ("Port Marlin Airport", "Gull Island", "Gull Island/North", "Eelby", "Port Marlinton"):
            wiki.edit(title, f"All about {title}.")
        yield wiki


@pytest.fixture
def fetch(wiki, monkeypatch, capsys):
    def run(city="Port Marlin", *options):
        monkeypatch.setattr(sys, "argv", ["localguide", "fetch", city, *map(str, options)])
        wiki.downloaded.clear()
        with pytest.raises(SystemExit) as ending:
            main()
        out, err = capsys.readouterr()
        return SimpleNamespace(code=ending.value.code, out=out, err=err)

    return run


@pytest.fixture
def folder(home):
    return home / "guides" / "port-marlin"


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def texts(wikitext, tmp_path):
    path = tmp_path / "page.md"
    path.write_text("\n\n".join(["# Page", *convert(wikitext, Place("")).blocks]), "utf-8")
    return [block.text for block in read_guide(path).blocks]


def test_a_city_arrives_with_its_districts_and_airport_and_no_other_town(fetch, wiki, folder):
    result = fetch()
    assert result.code == 0
    assert "--city port-marlin" in result.out
    assert {read_guide(path).title for path in guide_files(folder)} == set(wiki.pages) - {
        "Eelby",
        "Port Marlinton",
    }
    details = frontmatter.load(folder / OLD_TOWN_FILE)
    assert details["url"] == f"{wiki.url}/wiki/Port_Marlin/Old_Town"
    assert (details["license"], details["date"]) == ("CC BY-SA 4.0", "2026-03-04")
    city = read_city(folder)
    assert (city.name, city.latitude, city.longitude) == ("Port Marlin", 50.1, -4.2)


def test_a_listing_is_a_paragraph_and_a_place(fetch, folder):
    fetch()
    [block] = read_guide(folder / OLD_TOWN_FILE).blocks
    assert block.section == "See"
    assert block.text == (
        "Marlin Tower (Tour Marlin, Marlinturm): A light with 212 steps. "
        "The address of Marlin Tower is 1 Quay St. "
        "The opening hours of Marlin Tower are Tuesday-Sunday 9 A.M.-5 P.M (as of May 2024). "
        "The price at Marlin Tower is 7 EUR (as of May 2024)."
    )
    [place] = read_places(folder)
    assert (place.other_names, place.kind) == (("Tour Marlin", "Marlinturm"), "see")
    assert (place.latitude, place.longitude, place.location) == (50.101, -4.201, OLD_TOWN_FILE)
    assert (place.price, place.price_date) == ("7 EUR", "2024-05-02")


def test_only_what_changed_is_downloaded_again(fetch, wiki, folder):
    fetch()
    before = contents(folder)
    assert "Pages written: 0. Unchanged: 5." in fetch().out
    assert (wiki.downloaded, contents(folder)) == ([], before)
    wiki.edit("Port Marlin/Old Town", OLD_TOWN.replace("EUR|7", "EUR|9"), "2026-06-01")
    del wiki.pages["Gull Island/North"]
    assert "Removed: 1." in fetch().out
    assert wiki.downloaded == ["Port Marlin/Old Town"]
    assert [place.price for place in read_places(folder)] == ["9 EUR"]
    assert read_guide(folder / OLD_TOWN_FILE).date == "2026-06-01"
    assert not (folder / "wikivoyage-gull-island-north.md").exists()


def test_a_deleted_guide_takes_its_places_until_it_is_fetched_again(fetch, folder):
    fetch()
    (folder / OLD_TOWN_FILE).unlink()
    assert read_places(folder) == []
    fetch()
    assert len(read_places(folder)) == 1


def test_a_broken_run_carries_on_where_it_stopped(fetch, wiki, folder):
    for number in range(8):
        wiki.edit(f"Port Marlin/Ward {number}", "Quiet.")
    wiki.interfere = lambda query: Response("{", broken=True) if len(wiki.downloaded) > 5 else None
    result = fetch()
    assert (result.code, "carries on" in result.err) == (1, True)
    first = list(wiki.downloaded)
    assert len(guide_files(folder)) == len(first) == 6
    wiki.interfere = lambda query: None
    assert fetch().code == 0
    assert set(first).isdisjoint(wiki.downloaded)
    assert len(guide_files(folder)) == 13


def test_guides_are_still_recognised_without_the_record(fetch, folder):
    fetch()
    before = contents(folder)
    (folder / ".wikivoyage.json").write_text('{"version": 2}')
    assert "newer localguide" in fetch().err
    (folder / ".wikivoyage.json").unlink()
    assert "Pages written: 5." in fetch().out
    assert contents(folder) == before


def test_the_users_files_and_edits_are_never_overwritten_or_removed(fetch, wiki, folder):
    folder.mkdir(parents=True)
    own = {
        "city.yaml": b"name: Marlin\n",
        "wikivoyage-port-marlin.md": b"Mine.",
        "places.csv": b"name\nPier\n",
    }
    for name, content in own.items():
        (folder / name).write_bytes(content)
    fetch()
    for name in (OLD_TOWN_FILE, "wikivoyage-gull-island-north.md"):
        own[name] = (folder / name).read_bytes() + b"My note."
        (folder / name).write_bytes(own[name])
    wiki.edit("Port Marlin/Old Town", "Rewritten.")
    del wiki.pages["Gull Island/North"]
    result = fetch()
    assert own.items() <= contents(folder).items()
    assert all(name in result.out for name in own if name.endswith(".md"))
    (folder / OLD_TOWN_FILE).rename(folder / "mine.md")
    fetch()
    assert "Rewritten." in (folder / OLD_TOWN_FILE).read_text("utf-8")


def test_titles_stay_in_the_folder_and_apart(fetch, wiki, home, folder):
    titles = [f"Port Marlin/{name}" for name in ("../../x", "..\\y", "Café", "Cafe", 'A: "b"', "é" * 120)]
    for title in titles:
        wiki.edit(title, "Text.")
    assert fetch().code == 0
    assert {path.parent for path in home.parent.rglob("*") if path.is_file()} == {folder}
    assert set(titles) <= {read_guide(path).title for path in guide_files(folder)}


@given(st.text())
def test_any_title_makes_a_plain_file_name(title):
    name = file_name(title, ())
    assert Path(name).name == name
    assert name.isascii() and len(name) < 110
    assert file_name(title, {name}) != name


def test_requests_are_spaced_and_name_the_operator(fetch, wiki, waits):
    fetch()
    assert waits == [1] * (len(wiki.requests) - 1)
    [agent] = {request.headers["user-agent"] for request in wiki.requests}
    assert agent.startswith("localguide/") and agent.endswith(" (desk@example.org)")


def test_a_script_without_a_contact_is_told_why_it_was_refused(fetch, monkeypatch):
    monkeypatch.delenv("LOCALGUIDE_CONTACT")
    result = fetch()
    assert result.code != 0 and "give a contact: set LOCALGUIDE_CONTACT" in " ".join(result.err.split())


def test_a_person_is_asked_for_a_contact_once_and_wikipedia_gets_it_too(fetch, wiki, monkeypatch):
    with standing_in("wikipedia", monkeypatch) as wikipedia:
        monkeypatch.delenv("LOCALGUIDE_CONTACT")
        keyboard = io.StringIO("me@example.org\n")
        keyboard.isatty = lambda: True
        monkeypatch.setattr(sys, "stdin", keyboard)
        monkeypatch.setattr(terminal.messages, "_force_terminal", True)
        first, second = fetch(), fetch()
        assert Live(Settings.load()).search("harbour", Deadline(20)).value
    assert [(it.code, "who is calling" in it.err) for it in (first, second)] == [(0, True), (0, False)]
    assert all("(me@example.org)" in it.headers["user-agent"] for it in wiki.requests + wikipedia.requests)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("Sa Su 10:00-14:00", "Saturday Sunday 10:00-14:00"),
        ("Apr-Sep M-F 9 A.M.-5 P M", "Apr-Sep Monday-Friday 9 A.M.-5 P M"),
        ("Spa M 9A. M.", "Spa Monday 9A. M."),
    ],
)
def test_days_are_spelt_out_but_not_the_m_of_a_time(written, meant):
    assert listing_paragraph({"name": "Bath", "hours": written}).endswith(f"are {meant.rstrip('.')}.")


@pytest.mark.parametrize("form", ["seconds", "date", "lag"])
def test_retry_after_is_obeyed(fetch, wiki, waits, form):
    later = format_datetime(datetime.now(UTC) + timedelta(seconds=200), usegmt=True)
    busy = {
        "seconds": Response("", 429, {"Retry-After": "200"}),
        "date": Response("", 503, {"Retry-After": later}),
        "lag": Response({"error": {"code": "maxlag"}}, 200, {"Retry-After": "200"}),
    }[form]
    wiki.interfere = lambda query: busy if len(wiki.asked) == 1 else None
    assert fetch().code == 0
    assert 100 < waits[0] <= 200


@pytest.mark.parametrize(
    ("response", "cause", "requests"),
    [
        (Response("", 429), "is busy (HTTP 429)", 4),
        (Response("", 429, {"Retry-After": "3600"}), "pause of 3600 s", 1),
        (Response("", 403), "LOCALGUIDE_CONTACT", 1),
        (CAPTIVE_PORTAL, "sign in", 1),
        (Response("[]"), "other than an API reply", 1),
        (Response({"query": {"pages": 3}}), "other than an API reply", 1),
        (Response({"error": {"code": "readapidenied"}}), "readapidenied", 1),
        (Response({"query": {}, "continue": {"continue": "||"}}), "no end", 20),
    ],
)
def test_a_failing_service_is_named_and_costs_nothing(fetch, wiki, folder, response, cause, requests):
    fetch()
    before = contents(folder)
    wiki.asked.clear()
    wiki.interfere = lambda query: response
    result = fetch()
    assert (result.code, len(wiki.asked), contents(folder)) == (1, requests, before)
    assert cause in result.err


@pytest.mark.parametrize(
    ("variable", "value", "cause"),
    [
        ("LOCALGUIDE_OFFLINE", "1", "needs the network"),
        ("LOCALGUIDE_WEB", "off", "needs the network"),
        ("LOCALGUIDE_CONTACT", "a@b.example\r\nX: y", "LOCALGUIDE_CONTACT"),
        ("LOCALGUIDE_WIKIVOYAGE_API", "api.php", "LOCALGUIDE_WIKIVOYAGE_API"),
    ],
)
def test_settings_that_forbid_it_send_nothing(fetch, wiki, home, monkeypatch, variable, value, cause):
    monkeypatch.setenv(variable, value)
    result = fetch()
    assert (result.code, cause in result.err, wiki.requests, home.exists()) == (1, True, [], False)


def test_offline_refuses_and_a_dead_link_is_named(fetch, wiki, monkeypatch):
    assert (fetch("Port Marlin", "--offline").code, wiki.requests) == (1, [])
    monkeypatch.setenv("LOCALGUIDE_WIKIVOYAGE_API", closed_url())
    assert "cannot be reached" in fetch().err


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("Port Mar", "Did you mean: Port Marlin;"),
        ("Nowhere", "no page called"),
        ("Newport", "Several places"),
        ("Eelby|Port Marlin", "without any of"),
        ("..", "without any of"),
    ],
)
def test_a_wrong_title_leaves_no_folder(fetch, wiki, home, typed, cause):
    wiki.edit("Newport", "{{disamb}}")
    assert cause in fetch(typed).err
    assert not home.exists()


def test_letter_case_and_a_renamed_page_reach_the_same_folder(fetch, wiki, folder):
    assert fetch("port  marlin").code == 0
    wiki.pages["Marlinport"] = wiki.pages.pop("Port Marlin")
    wiki.redirects["Port Marlin"] = "Marlinport"
    assert fetch().code == 0
    assert (folder / "wikivoyage-marlinport.md").exists()
    assert not (folder / "wikivoyage-port-marlin.md").exists()


def test_cities_never_share_a_folder(fetch, folder, tmp_path):
    fetch()
    before = contents(folder)
    assert "holds the guides of Port Marlin" in fetch("Eelby", "--guides", folder).err
    assert contents(folder) == before
    (tmp_path / "far").mkdir()
    (tmp_path / "far" / "city.yaml").write_text("name: Farby\nlatitude: 10\nlongitude: 10\n")
    assert "holds the guides of Farby" in fetch("Port Marlin", "--guides", tmp_path / "far").err
    assert guide_files(tmp_path / "far") == []


def test_two_fetches_do_not_write_at_once(fetch, folder):
    folder.mkdir(parents=True)
    with FileLock(folder / ".wikivoyage.lock"):
        assert "Another fetch" in fetch().err


@pytest.mark.parametrize(
    ("wikitext", "expected"),
    [
        ("The park covers {{m2|5000}}.", ["The park covers 5000 m²."]),
        ("Tea is {{INR}}100{{TOC}} a pot.", ["Tea is INR 100 a pot."]),
        ("Walk {{km|3}}<ref>Map</ref><!-- x -->\nin {{C|25}}.\n\nRest.", ["Walk 3 km in 25°C.", "Rest."]),
        ("[[File:A.jpg|thumb|A [[b]]]]See [https://example.org it].[[de:Marlin]]", ["See it."]),
        ("*one\n**two\nthree", ["one", "two", "three"]),
        ("; Ferry: hourly", ["Ferry: hourly"]),
        ("<nowiki># 1 *star* <b> [a](b) &amp;amp;</nowiki>", ["# 1 *star* <b> [a](b) &amp;"]),
        ("1. is the fast line.", ["1. is the fast line."]),
        ("{{cautionbox|Mind the '''tide'''.}}", ["Mind the tide."]),
        ("Go to {{marker|type=go|name=West Pier|lat=1|long=2}} early.", ["Go to West Pier early."]),
        ("Try {{eat|name=Net|price=£5}} too.", ["Try Net too.", "Net. The price at Net is £5."]),
        ("{|\n|\n* {{eat|name=Net}}\n|\n* {{eat|name=Rod}}\n|}", ["Net.", "Rod."]),
        (
            '{|\n|+ Fares\n|-\n! Route !! Fare\n|-\n| North || rowspan="2" | £2\n|-\n| South\n|}',
            ["Fares", "Route: North; Fare: £2", "Route: South; Fare: £2"],
        ),
    ],
)
def test_wikitext_reads_back_as_its_words(tmp_path, wikitext, expected):
    assert texts(wikitext, tmp_path) == expected


PIECES = [
    "{{see|name=A",
    "{{geo|",
    "{{convert",
    "}}",
    "|",
    "\n",
    "{|",
    "|}",
    "|-",
    "|+",
    "!",
    "[[",
    "]]",
    "*",
]


@given(st.lists(st.sampled_from([*PIECES, "==", "<table>", "</table>", "<td>", "</td>", "&#0;", "x", "1"])))
def test_broken_wikitext_gives_plain_blocks(pieces):
    blocks = convert("".join(pieces), Place("")).blocks
    assert all(line.isprintable() for block in blocks for line in block.split("\n"))


@pytest.mark.skipif(not SAMPLES.is_dir(), reason="../shared/data is absent")
@pytest.mark.parametrize(("city", "least_places", "least_located"), [("Boston", 70, 5), ("Tokyo", 65, 65)])
def test_real_pages_keep_their_listings(fetch, wiki, home, city, least_places, least_located):
    wiki.edit("Tokyo", "A city.")
    for sample in SAMPLES.glob("*.wikitext"):
        wiki.edit(sample.stem.replace("_", "/"), sample.read_text("utf-8"))
    assert fetch(city).code == 0
    folder = home / "guides" / city.lower()
    read = [block.text for path in guide_files(folder) for block in read_guide(path).blocks]
    assert [text for text in read if any(mark in text for mark in ("{{", "[[", "''", "<!--", "\\"))] == []
    places = read_places(folder)
    assert len(places) >= least_places
    assert sum(place.latitude is not None for place in places) >= least_located
    for place in places:
        facts = [fact.rstrip(".") for fact in (place.name, place.hours, place.price) if fact]
        assert any(all(fact in text for fact in facts) for text in read), place.name

import re
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from localguide.errors import SetupError
from localguide.settings.kiosk import Kiosk, Location, contrast, read_kiosk
from tests.conftest import ROOT
from tests.support.languages import LANGUAGES


@pytest.fixture
def read(tmp_path):
    def read(content):
        (tmp_path / "kiosk.yaml").write_bytes(content.encode() if isinstance(content, str) else content)
        return read_kiosk(tmp_path, LANGUAGES.codes)

    return read


def test_no_file_an_empty_file_and_blank_keys_give_the_defaults(tmp_path, read):
    kiosk = read_kiosk(tmp_path, LANGUAGES.codes)
    assert (kiosk.name, kiosk.location, kiosk.language) == (None, None, "en")
    assert (kiosk.idle_seconds, kiosk.keep_unanswered_days) == (90, 0)
    assert dict(kiosk.colours) == {"accent": "#0f5c63", "background": "#faf6ef", "text": "#1f2a2c"}
    assert (kiosk.welcome_in("en"), kiosk.questions_in("en")) == (None, [])
    assert read("# Nothing yet\n") == kiosk
    assert read("".join(f"{key}:\n" for key in Kiosk.model_fields)) == kiosk


def test_the_manuals_example_sets_every_key(read):
    manual = (ROOT / "docs" / "kiosk.md").read_text("utf-8")
    kiosk = read(re.search(r"```yaml\n(.*?)```", manual, re.DOTALL)[1])
    assert kiosk.model_fields_set == set(Kiosk.model_fields)
    assert kiosk.welcome_in("de").startswith("Willkommen")
    assert kiosk.questions_in("de") == ["Wo kann ich Geld wechseln?"]
    assert (kiosk.welcome_in("ja"), kiosk.questions_in("ja")) == (None, [])
    assert (kiosk.location.latitude, kiosk.location.name) == (38.7077, "Ferry terminal")


def test_one_welcome_greets_everyone_but_a_plain_list_is_in_the_kiosks_language(read):
    kiosk = read("language: TR\nwelcome: Hoş geldiniz\nquestions:\n- Müze nerede?\n")
    assert kiosk.welcome_in("tr") == kiosk.welcome_in("en") == "Hoş geldiniz"
    assert (kiosk.questions_in("tr"), kiosk.questions_in("en")) == (["Müze nerede?"], [])
    assert read("questions: Where is the bus?").questions_in("en") == ["Where is the bus?"]


def test_values_stay_as_typed(read):
    kiosk = read("version: 1\nname: 1.10\nwelcome: No\nquestions: [12:30]\ncolours: {text: 001100}")
    assert (kiosk.name, kiosk.welcome_in("en"), kiosk.questions_in("en")) == ("1.10", "No", ["12:30"])
    assert kiosk.colours.text == "#001100"
    assert read("colours: {background: '#FFF'}").colours.background == "#ffffff"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_from_notepad_is_read(read, encoding):
    assert read("name: Çarşı\r\nidle_seconds: 60\r\n".encode(encoding)).name == "Çarşı"


@pytest.mark.parametrize(
    ("content", "named"),
    [
        ("colours:\n  accent: #0f5c63\n", "colours.accent: write a colour in quotes"),
        ("colours: {text: 'red; background: url(/x)'}", "colours.text: write a colour"),
        ("colours: {text: '#777', background: '#fff'}", "text #777777 is hard to read .* 4.4 to 1"),
        ("colours: {accent: '#ffd700'}", "colours: accent #ffd700 is hard to read on background #faf6ef"),
        ("colours: {background: '#000'}", "text #1f2a2c is hard to read"),
        ("colors:\n", "colors: unknown key"),
        ("questions:\n  de:\n  - Gut?\n  - Karten: wo?\n", "questions.de.1: write some text, in quotes"),
        ("questions:\n- #1 sight?\n", "questions.0: write some text"),
        (f"questions: [{'a' * 1001}]", "questions.0: .* at most 1000"),
        ("welcome: {jp: ようこそ}", "welcome.jp: write one of en, "),
        ("welcome: [Hello]", "welcome: write some text"),
        ("language: English", "language: write one of"),
        ("location: {latitude: 91, longitude: 0}", "location.latitude"),
        ("location: {latitude: nan, longitude: 0}", "location.latitude"),
        ("location:\n  latitude: 38,7\n", "location.latitude: .*number.*location.longitude: .*required"),
        ("location: Ferry terminal", "location: write indented lines under it, like `latitude: "),
        ("idle_seconds: 0", "idle_seconds"),
        ("keep_unanswered_days: 366", "keep_unanswered_days: .*365"),
        ("keep_unanswered_days: yes", "keep_unanswered_days"),
        ("version: 2", "version"),
        ("name:Harbour", "a space after the colon"),
        ("name: A\nwelcome: Note: we close at six\n", "line 2.*quotes"),
        ("keep_unanswered_days: 0\nkeep_unanswered_days: 9\n", "line 2: keep_unanswered_days is given twice"),
        ("name: Çarşı".encode("cp1254"), "UTF-8"),
        pytest.param("#" * 100_001, "over the limit", id="large"),
    ],
)
def test_a_mistake_is_named(read, content, named):
    with pytest.raises(SetupError, match=rf"kiosk\.yaml.*{named}"):
        read(content)


@pytest.mark.parametrize(
    "line",
    [
        *(f"{key}: @" for key in Kiosk.model_fields),
        *(f"location: {{{key}: @}}" for key in Location.model_fields),
        *("colours: {text: @}", "questions: {de: @}", "welcome: {de: @}", "? @"),
    ],
)
def test_no_mistake_gets_pydantics_words(read, line):
    for value in ("word", "1.5", "-999", "999999", "inf", "[a]", "[[a]]", "{a: b}", "!!int 3", "a" * 1001):
        try:
            read(line.replace("@", value))
        except SetupError as error:
            assert not re.search("should|Input|instance|valid (?!YAML)", str(error))


def test_contrast_is_wcags():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#ffffff", "#767676") == pytest.approx(4.54, abs=0.01)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from(list(Kiosk.model_fields)), st.text("en1: -\n#[]{},'&*!?~<", max_size=12))
def test_whatever_is_typed_gives_a_kiosk_or_a_clear_error(read, key, value):
    with suppress(SetupError):
        assert all(isinstance(question, str) for question in read(f"{key}: {value}").questions_in("en"))

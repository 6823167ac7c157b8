"""The shipped languages, and those that an operator adds or corrects in a city's folder."""

import re

import pytest

from localguide.errors import SetupError
from localguide.language.catalog import Languages
from localguide.language.cues import cues
from localguide.language.locale_files import SHIPPED, english_messages, placeholders, read_catalog
from localguide.library.readers import guide_files
from localguide.settings.kiosk import read_kiosk
from tests.support import town
from tests.support.languages import ENGLISH, LANGUAGES

GREETING = english_messages()["reply.greeting"].forms[0]
POLISH = f'msgctxt "reply.greeting"\nmsgid "{GREETING}"\nmsgstr "Dzień dobry w {{city}}!"\n'


def write(guides, name, text, encoding="utf-8"):
    path = guides / "locales" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode(encoding))
    return guides


@pytest.mark.parametrize("code", LANGUAGES.codes[1:])
def test_a_shipped_language_has_all_that_english_has(code):
    catalog = read_catalog(SHIPPED / code / "messages.po", code)
    translated = {entry.context: entry for entry in catalog if entry.context}
    assert translated.keys() == english_messages().keys() == LANGUAGES[code].messages.keys()
    for key, english in english_messages().items():
        entry, forms = translated[key], LANGUAGES[code].messages[key].forms
        assert (entry.id if entry.pluralizable else (entry.id,)) == english.forms, key
        assert placeholders(forms) == placeholders(english.forms), key
        assert len(forms) == (catalog.num_plurals if entry.pluralizable else 1), key
    examples = LANGUAGES[code].examples
    assert examples.intents.keys() <= ENGLISH.examples.intents.keys()
    assert {"tip"} < examples.usual_questions.keys() <= ENGLISH.examples.usual_questions.keys()
    assert all(cues(topic, code).keys() <= cues(topic, "en").keys() for topic in ("question", "places"))


def test_every_key_in_the_source_is_a_message():
    sources = (
        path.read_text("utf-8") for path in SHIPPED.parent.rglob("*") if path.suffix in (".py", ".jinja")
    )
    used = {key for text in sources for key in re.findall(r"""\.(?:say|notice)\(\s*["']([\w.]+)["']""", text)}
    assert len(used) > 50 and used - english_messages().keys() == set()


@pytest.mark.parametrize(("count", "word"), [(1, "остановка"), (3, "остановки"), (5, "остановок")])
def test_a_count_chooses_the_plural_form(count, word):
    assert LANGUAGES["ru"].say("export.more_stops", count=count).endswith(f"{count} {word}.")


@pytest.mark.parametrize(
    ("name", "text", "encoding"),
    [
        ("pl/messages.po", POLISH, "utf-8"),
        ("PL/LC_MESSAGES/guide.PO", POLISH.replace("\n", "\r\n"), "utf-8-sig"),
        ("pl/messages.po", POLISH.partition("\n")[2], "utf-8"),
        ("pl/messages.po", 'msgid "reply.greeting"\nmsgstr "Dzień dobry w {city}!"', "utf-8"),
    ],
)
def test_messages_alone_make_a_language(tmp_path, name, text, encoding):
    polish = Languages(write(tmp_path, name, text, encoding))["pl"]
    assert (polish.code, polish.name, polish.direction) == ("pl", "Polski", "ltr")
    assert polish.say("reply.greeting", city="Quillhaven") == "Dzień dobry w Quillhaven!"
    assert polish.say("page.ask") == "Ask"
    assert guide_files(tmp_path) == []


def test_traits_come_from_cldr_unless_they_are_given(tmp_path):
    write(tmp_path, "he/language.yaml", "ocr: heb")
    languages = Languages(write(tmp_path, "de/language.yaml", "name: Schwiizerdütsch\nlocale: de-ch"))
    assert (languages["he"].direction, languages["he"].traits.ocr) == ("rtl", "heb")
    german = languages["de"]
    assert (german.name, str(german.locale), german.traits.ocr) == ("Schwiizerdütsch", "de_CH", "deu")


def test_a_correction_changes_one_message_in_one_city(tmp_path):
    languages = Languages(write(tmp_path, "de/messages.po", 'msgctxt "page.ask"\nmsgid "Ask"\nmsgstr "Los"'))
    assert languages["de"].say("page.ask") == "Los" != LANGUAGES["de"].say("page.ask")
    assert languages["de"].say("page.stop") == LANGUAGES["de"].say("page.stop")
    assert languages.digest != LANGUAGES.digest


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ("{miasto}", "{miasto}"),
        ("{city.__class__}", "may have {city}"),
        ("{city:>999}", "999"),
        ("{city", "partner"),
    ],
)
def test_a_message_with_a_wrong_placeholder_is_named_and_english_stands_in(tmp_path, caplog, wrong, cause):
    polish = Languages(write(tmp_path, "pl/messages.po", POLISH.replace("w {city}", wrong)))["pl"]
    assert polish.say("reply.greeting", city="X") == ENGLISH.say("reply.greeting", city="X")
    assert "reply.greeting" in caplog.text and cause in caplog.text


@pytest.mark.parametrize(
    ("name", "text", "encoding", "cause"),
    [
        ("pl/messages.po", POLISH, "cp1250", "as UTF-8"),
        ("pl/messages.po", f"{POLISH}greeting: Witaj\n", "utf-8", "at line 4"),
        ("pl/messages.po", "#" * 600_000, "utf-8", "over the limit"),
        ("polish/messages.po", POLISH, "utf-8", "two-letter code"),
        ("pl/language.yaml", "direction: left", "utf-8", "direction"),
        ("pl/language.yaml", "locale: Poland", "utf-8", "such as pt_BR"),
        ("pl/examples.yaml", "weather: [Czy pada?]", "utf-8", "not valid YAML|unknown key"),
    ],
    ids=lambda value: value[:20],
)
def test_a_faulty_file_is_named_with_its_cause(tmp_path, name, text, encoding, cause):
    with pytest.raises(SetupError, match=cause):
        Languages(write(tmp_path, name, text, encoding))


def test_a_guide_in_a_folder_named_locales_is_still_a_guide(tmp_path):
    write(tmp_path, "bares/tapas.md", "# Tapas")
    assert Languages(tmp_path).codes == LANGUAGES.codes
    assert [path.name for path in guide_files(tmp_path)] == ["tapas.md"]


def test_a_kiosk_takes_any_language_that_has_a_folder(tmp_path):
    (tmp_path / "kiosk.yaml").write_text("language: pl\nwelcome: {pl: Witamy}")
    with pytest.raises(SetupError, match="locales/"):
        read_kiosk(tmp_path, Languages(tmp_path).codes)
    kiosk = read_kiosk(tmp_path, Languages(write(tmp_path, "pl/messages.po", POLISH)).codes)
    assert (kiosk.language, kiosk.welcome_in("pl")) == ("pl", "Witamy")


def test_a_language_with_no_folder_is_answered_with_english_labels(stage):
    reply = stage.guide().ask("Jak wysoka jest wieża Marlin Tower?")
    assert town.TALL in reply.text and reply.visitor_language == "pl"
    assert ENGLISH.notice("reply.untranslated") in reply.notices

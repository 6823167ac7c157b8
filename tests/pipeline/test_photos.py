"""Photographs: reading them with the real Tesseract, and questions about their text."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from localguide.assistant import _kept_here
from localguide.errors import InputError, SetupError
from localguide.pipeline.photograph import asks_to_read_out
from localguide.providers.media import photos
from localguide.providers.media.looking import Seen
from localguide.providers.media.photos import what_is_missing
from tests.support import town
from tests.support.live_services import all_services
from tests.support.stage import codes, nodes

SIGN = ["Harbour Aquarium", "Open 9:30 to 18:00", "Closed on Mondays", "No dogs"]
MENU = ["Soups", "Barley soup\t6 euros", "Fish soup\t9 euros", "Drinks", "Mint tea\t3 euros"]
MENU_TEXT = "\n".join(MENU).replace("\t", " ")
needs_tesseract = pytest.mark.skipif(bool(what_is_missing()), reason="Tesseract is not installed")


def photograph(lines, angle=0, ink=25, board=230):
    """A board on a wall, lit from one side, with a camera's noise."""
    picture = Image.new("L", (700, 80 + 64 * len(lines)), board)
    draw, font = ImageDraw.Draw(picture), ImageFont.load_default(40)
    for row, line in enumerate(lines):
        left, _, right = line.partition("\t")
        draw.text((50, 45 + 64 * row), left, ink, font)
        draw.text((480, 45 + 64 * row), right, ink, font)
    wall = Image.new("L", (900, picture.height + 200), 130)
    wall.paste(picture, (100, 100))
    pixels = np.asarray(wall.rotate(angle, Image.Resampling.BICUBIC, expand=True, fillcolor=130))
    lit = pixels * np.linspace(0.4, 1, pixels.shape[1]) + np.random.default_rng(0).normal(0, 4, pixels.shape)
    return Image.fromarray(lit.clip(0, 255).astype(np.uint8))


def read_photo(path, language):
    return "\n".join(photos.read_lines(Path(path).read_bytes(), language))


def read(picture, **options):
    picture.save("photo.jpg", **options)
    return read_photo("photo.jpg", "eng")


def ask(guide, question, shown, **options):
    return list(guide._assistant.stream(question, shown=Seen(shown), **options))[-1]


@needs_tesseract
def test_a_skewed_sign_is_read_and_a_question_about_it_answered(stage):
    text = read(photograph(SIGN, angle=-18))
    assert text.splitlines() == SIGN
    reply = ask(stage.guide(), "When does it close?", text, history=[town.HOW_TALL])
    assert "18:00" in reply.text and "Closed on Mondays" in reply.text
    assert (reply.sources[0].title, reply.sources[0].location) == ("Your photograph", "photograph")
    assert codes(reply) == ["no_model", "from_photo"]


@needs_tesseract
@pytest.mark.parametrize(
    "options", [{"angle": 12, "ink": 240, "board": 40}, {"angle": 97}], ids=["light on dark", "sideways"]
)
def test_a_price_stays_with_its_dish(options):
    assert read(photograph(MENU, **options)) == MENU_TEXT


@needs_tesseract
def test_the_cameras_own_orientation_is_applied():
    exif = Image.Exif()
    exif[0x0112] = 2
    assert read(photograph(SIGN).transpose(Image.Transpose.FLIP_LEFT_RIGHT), exif=exif).splitlines() == SIGN


@needs_tesseract
def test_pictures_without_text_and_bad_files_are_refused(tmp_path):
    gravel = np.random.default_rng(0).integers(0, 255, (30, 40), np.uint8)
    for picture in (photograph([]), Image.fromarray(gravel).resize((400, 300))):
        with pytest.raises(InputError, match="No text"):
            read(picture)
    path = tmp_path / "photo.jpg"
    for content in (path.read_bytes()[:900], b"", b"not a picture"):
        path.write_bytes(content)
        with pytest.raises(InputError, match="damaged"):
            read_photo(path, None)
    Image.new("1", (9000, 8000)).save(path, "PNG")
    with pytest.raises(InputError, match="megapixels"):
        read_photo(path, None)


def test_without_tesseract_signs_are_not_read(monkeypatch):
    monkeypatch.setattr(photos, "find_tesseract", lambda: None)
    assert what_is_missing()
    with pytest.raises(SetupError, match="Tesseract"):
        photos.read_lines(b"", None)


@pytest.mark.parametrize(
    ("question", "shown", "quoted"),
    [
        ("How much is the fish soup?", MENU_TEXT, "Fish soup 9 euros"),
        ("How much is the soup?", MENU_TEXT, "Barley soup 6 euros\nFish soup 9 euros"),
        ("Wie viel kostet der Mint tea?", MENU_TEXT, "Mint tea 3 euros"),
        ("How much is the marlim?", "Marlim\n14\nHerring 11\nEel 16", "Marlim 14"),
        ("Are dogs allowed?", "NO\nDOGS", "NO\nDOGS"),
        (
            "Who built the chapel?",
            "The chapel was built\nby Orla Venn in 1702.",
            "The chapel was built by Orla Venn in 1702.",
        ),
        ("What does it say?", MENU_TEXT, MENU_TEXT),
    ],
)
def test_the_photograph_is_quoted(stage, question, shown, quoted):
    reply = ask(stage.guide(), question, shown)
    assert (reply.status, reply.text, codes(reply)[-1]) == ("quoted", f"{quoted} [1]", "from_photo")


@pytest.mark.parametrize("question", ["How much is the onion soup?", "When does it close?", town.LIVE])
def test_what_it_lacks_is_neither_guessed_nor_searched_for(stage, question):
    reply = ask(stage.guide(variables={"LOCALGUIDE_WEB": "fallback"}), question, MENU_TEXT)
    assert (reply.status, reply.sources, stage.duckduckgo.queries) == ("not_found", [], [])
    assert "photograph" in reply.text


def test_the_guides_answer_a_question_that_names_something_else(stage):
    reply = ask(stage.guide(), town.HOW_TALL, MENU_TEXT)
    assert town.TALL in reply.text and reply.sources[0].location == "sights.md"
    assert "from_photo" not in codes(reply)


@pytest.mark.parametrize(("price", "status"), [(9, "answered"), (6, "quoted")])
def test_a_draft_is_checked_against_the_line(stage, price, status):
    stage.model.says(answer=f"The fish soup costs {price} euros.")
    reply = ask(stage.guide("scripted"), "How much is the fish soup?", MENU_TEXT)
    assert reply.status == status and "9 euros" in reply.text and "from_photo" in codes(reply)


def test_a_price_is_converted(stage, monkeypatch):
    with all_services(monkeypatch):
        reply = ask(stage.guide(), "How much is the mint tea in dollars?", MENU_TEXT)
    assert reply.text.startswith("Mint tea 3 euros [1]\n") and "convert" in nodes(reply)
    assert reply.status == "answered" and "from_photo" in codes(reply)


def test_a_model_on_another_machine_is_not_shown_the_text(stage):
    run = stage.guide("scripted")._assistant.new_run()
    elsewhere = run.profile.chat.model_copy(update={"base_url": "http://models.invalid"})
    hosted = replace(run, profile=run.profile.model_copy(update={"chat": elsewhere}))
    assert (_kept_here(run).model.absence, _kept_here(hosted).model.absence) == (None, "no_model")


def test_a_hateful_sign_is_not_read_out(stage):
    reply = ask(stage.guide(), "What does it say?", "I HATE ALL IMMIGRANTS, THEY ARE VERMIN")
    assert (reply.status, reply.sources) == ("blocked", [])


def test_too_much_text_is_refused(stage):
    with pytest.raises(InputError, match="150 lines"):
        ask(stage.guide(), "What does it say?", "Tea 3\n" * 151)


def test_reading_out_is_asked_for_in_any_language():
    asking = [
        "Burada ne yazıyor?",
        "Was steht da?",
        "Qu'est-ce qui est écrit ?",
        "¿Qué dice aquí?",
        "Что здесь написано?",
    ]
    asking += [
        "ما المكتوب هنا؟",
        "上面写了什么？",
        "何と書いてありますか？",
        "뭐라고 쓰여 있어요?",
        "Translate this, please",
    ]
    assert [question for question in asking if not asks_to_read_out(question)] == []
    assert not asks_to_read_out("What does it cost?")

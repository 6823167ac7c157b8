"""Looking at a photograph: with the real small model, and with real clients against stand-in servers."""

import base64
from io import BytesIO

import pytest
from PIL import Image, ImageDraw

from localguide.errors import InputError, ServiceError, SetupError
from localguide.providers.deadline import Deadline
from localguide.providers.hub import download_model
from localguide.providers.media import looking, photos, vision
from localguide.settings.options import MOST_PHOTO_BYTES, Settings
from localguide.settings.profiles import VisionSpec
from tests.support.loopback import error, fake_ollama, fake_openai

TOWER = "This is a tower."


@pytest.fixture(autouse=True)
def without_tesseract(monkeypatch):
    monkeypatch.setattr(photos, "find_tesseract", lambda: None)


def heart():
    picture, content, exif = Image.new("RGB", (1200, 900), "white"), BytesIO(), Image.Exif()
    draw = ImageDraw.Draw(picture)
    draw.ellipse((300, 150, 620, 470), "red")
    draw.ellipse((580, 150, 900, 470), "red")
    draw.polygon([(335, 412), (600, 330), (865, 412), (600, 760)], "red")
    exif[0x013B] = "Edda Korvin"
    picture.save(content, "JPEG", exif=exif, comment="Edda Korvin")
    return content.getvalue()


def look(spec, content=None):
    return looking.look(content or heart(), spec, None, Deadline(120))


def test_the_small_model_describes_a_picture():
    spec = Settings.load(profile="openai").chosen_profile().vision
    assert not vision.leaves_the_machine(spec)
    download_model(spec.model)
    seen = look(spec)
    vision._loaded.cache_clear()  # A gigabyte that no other test needs.
    assert "heart" in seen.description.lower() and seen.text == ""


@pytest.mark.parametrize(("provider", "stand_in"), [("ollama", fake_ollama), ("openai", fake_openai)])
def test_a_server_gets_a_small_copy_without_metadata(provider, stand_in):
    bodies = []
    with stand_in(lambda body: bodies.append(body) or TOWER) as server:
        assert look(VisionSpec(provider=provider, model="seer", base_url=server.url)).description == TOWER
    asked = bodies[0]["messages"][-1]
    sent = asked["images"][0] if provider == "ollama" else asked["content"][1]["image_url"]["url"]
    content = base64.b64decode(sent.removeprefix("data:image/jpeg;base64,"))
    assert Image.open(BytesIO(content)).size == (512, 384)
    assert b"Korvin" in heart() and b"Korvin" not in content and b"Exif" not in content


def test_another_machine_gets_a_photograph_only_where_the_profile_says_so(monkeypatch):
    monkeypatch.setattr("localguide.providers.chat.backend.is_loopback", lambda _: False)
    bodies = []
    with fake_openai(lambda body: bodies.append(body) or TOWER) as server:
        keys = {"provider": "openai", "model": "seer", "base_url": server.url}
        with pytest.raises(SetupError, match="send_photographs: true"):
            look(VisionSpec(**keys))
        assert bodies == []
        assert look(VisionSpec(**keys, send_photographs=True)).description == TOWER


def test_a_sign_is_read_though_the_model_is_absent_or_fails(monkeypatch):
    with fake_ollama(error(500, "broken")) as server:
        failing = VisionSpec(provider="ollama", model="seer", base_url=server.url)
        with pytest.raises(ServiceError, match="HTTP 500"):
            look(failing)
        monkeypatch.setattr(photos, "read_lines", lambda *_: ["No dogs"])
        for spec in (None, VisionSpec(model="someone/absent"), failing):
            seen = look(spec)
            assert (seen.text, seen.description) == ("No dogs", "")


def test_with_neither_half_the_error_names_both():
    assert not looking.can_look(None)
    with pytest.raises(SetupError, match=r"Tesseract.*localguide setup"):
        look(VisionSpec(model="someone/absent"))


@pytest.mark.parametrize(("size", "reason"), [(9, "not a JPEG"), (MOST_PHOTO_BYTES + 1, "over 20 MB")])
def test_a_bad_file_is_refused(size, reason):
    with pytest.raises(InputError, match=reason):
        look(None, bytes(size))

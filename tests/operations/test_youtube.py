"""Adding a video, with the real yt-dlp. A loopback server answers as its source expects YouTube to."""

import socket
import sys
from urllib.parse import urlsplit

import numpy as np
import pytest
import yt_dlp
from yt_dlp.networking import Request

from localguide.errors import SetupError
from localguide.language.formatting import source_line
from localguide.library.chunking import cut_passages
from localguide.library.index.indexing import index_file, update_index
from localguide.library.index.store import read_index
from localguide.library.readers import read_guide
from localguide.operations.links import youtube as fetching
from localguide.operations.links.adding import add_link, refresh_links
from localguide.operations.packs.city import city_members
from localguide.operations.packs.keys import KeyFinder
from localguide.providers.media import speech
from localguide.settings.options import Settings
from localguide.settings.profiles import EmbedderSpec
from localguide.support.youtube_links import is_youtube, video_id
from tests.operations.test_guide_files import WordEmbedder
from tests.support.languages import ENGLISH
from tests.support.loopback import CAPTIVE_PORTAL, Response, serve
from tests.support.videos import rolling_captions, srt, write_video

ID = "aB3_dE-6hIj"
ADDRESS = f"https://www.youtube.com/watch?v={ID}"
WRITTEN = "WEBVTT\n\n" + srt([(62, "Welcome."), (75, "The ferry costs 20 euros.")])
TRACKS = {
    ".de": "WEBVTT\n\n" + srt([(1, "Willkommen.")]),
    "a.en": rolling_captions([(62, "the ferry costs"), (63, "twenty euros")]),
    ".en-GB": WRITTEN,
}


class YouTube:
    def __init__(self):
        self.tracks, self.details, self.status, self.sound = dict(TRACKS), {}, {"status": "OK"}, b"sound"
        self.routes = {
            "/watch": Response("<html></html>"),
            "/youtubei/v1/next": Response({"contents": {"twoColumnWatchNextResults": {}}}),
            "/youtubei/v1/player": self.player,
            "/api/timedtext": lambda request: Response(self.tracks[request.query["track"]]),
            "/videoplayback": lambda _: Response([self.sound]),
        }

    def player(self, _):
        if self.status["status"] != "OK":
            return Response({"playabilityStatus": self.status})
        sound = {"itag": 140, "url": f"{self.url}/videoplayback", "mimeType": 'audio/mp4; codecs="mp4a.40.2"'}
        tracks = [
            {"baseUrl": f"{self.url}/api/timedtext?track={it}", "vssId": it, "isTranslatable": True}
            | {"name": {"simpleText": it}, "kind": "asr" if it.startswith("a.") else ""}
            for it in self.tracks
        ]
        return Response(
            {
                "playabilityStatus": self.status,
                "videoDetails": {"videoId": ID, "title": "Harbour: a walk", "lengthSeconds": "90"}
                | self.details,
                "microformat": {"playerMicroformatRenderer": {"uploadDate": "2024-05-31T12:00:00+00:00"}},
                "streamingData": {"adaptiveFormats": [sound]},
                "captions": {"playerCaptionsTracklistRenderer": {"captionTracks": tracks}},
            }
        )

    def asked_for(self, path):
        return [sent for sent in self.requests if sent.path.startswith(path)]


@pytest.fixture
def youtube(monkeypatch):
    """Turns each of yt-dlp's requests to loopback, and fails at any attempt to look up another host."""
    site, urlopen, look_up = YouTube(), yt_dlp.YoutubeDL.urlopen, socket.getaddrinfo

    def on_loopback(downloader, request):
        request = Request(request) if isinstance(request, str) else request.copy()
        parts = urlsplit(request.url)
        request.url = f"{site.url}{parts.path}?{parts.query}"
        return urlopen(downloader, request)

    def only_loopback(host, *rest, **options):
        return look_up(host, *rest, **options) if host == "127.0.0.1" else pytest.fail(f"{host} was sought")

    monkeypatch.setattr(yt_dlp.YoutubeDL, "urlopen", on_loopback)
    monkeypatch.setattr(socket, "getaddrinfo", only_loopback)
    with serve(site.routes) as server:
        site.url, site.requests = server.url, server.requests
        yield site


@pytest.fixture
def settings(home, youtube):
    (home / "guides" / "town").mkdir(parents=True)
    return Settings.load(city="town", profile="quote", offline=False, web="live")


def add(settings, address=ADDRESS):
    return add_link(settings, address, public_only=True)


def passage_of(settings, outcome):
    assert not outcome.problem
    [passage] = cut_passages(read_guide(settings.guides_folder / outcome.location, "a/model"), "video", "")
    return passage


@pytest.mark.parametrize(
    "address",
    [
        f"https://youtu.be/{ID}?si=x&t=9",
        f"http://m.youtube.com/watch?app=desktop&v={ID}&list=PL1#t=1m",
        f"https://YouTube.com/shorts/{ID}/",
        f"https://www.youtube.com/live/{ID}",
        f"https://www.youtube-nocookie.com/embed/{ID}?start=3",
    ],
)
def test_the_usual_spellings_name_one_video(address):
    assert video_id(address) == ID


def test_other_sites_are_not_youtube():
    assert not any(
        map(is_youtube, ["https://youtube.com.example.org/", "https://example.org/youtu.be", "http://["])
    )


def test_peoples_subtitles_are_saved_and_cited_at_the_moment(settings, youtube):
    outcome = add(settings, f"youtu.be/{ID}?list=PL1&t=9")
    assert (outcome.state, outcome.address, outcome.location) == ("Added", ADDRESS, "web/harbour-a-walk.vtt")
    passage = passage_of(settings, outcome)
    assert not passage.is_transcribed and not youtube.asked_for("/videoplayback")
    line = source_line(passage.cite("The ferry costs 20 euros."), ENGLISH)
    assert line == f"Harbour: a walk, minute 2, 2024-05-31 ({ADDRESS}&t=75s)"
    assert passage.cite(passage.text).address == f"{ADDRESS}&t=62s"
    assert add(settings).state == "Unchanged"


def test_automatic_captions_come_before_a_translation_until_people_write_some(settings, youtube):
    youtube.tracks = {".de": TRACKS[".de"], "a.en": WRITTEN.replace("20", "12")}
    passage = passage_of(settings, add(settings))
    assert passage.is_transcribed and "12 euros" in passage.text
    youtube.tracks = TRACKS
    [outcome] = refresh_links(settings, public_only=True)
    assert outcome.state == "Updated" and not passage_of(settings, outcome).is_transcribed


def test_without_subtitles_the_sound_is_saved_once_for_whisper(settings, youtube, monkeypatch, tmp_path):
    youtube.tracks = {"a.en": rolling_captions([(1, "[Music]")])}
    youtube.sound = write_video(tmp_path / "sound.mp4", np.zeros(16_000)).read_bytes()
    monkeypatch.setattr(speech, "check_ready", lambda _: None)
    monkeypatch.setattr(speech, "listen", lambda *_: [speech.Segment(70, 72, "Turn left.")])
    outcome = add(settings)
    assert outcome.location == "web/harbour-a-walk.m4a"
    assert passage_of(settings, outcome).cite("Turn left.").address == f"{ADDRESS}&t=70s"
    assert add(settings).state == "Unchanged" and len(youtube.asked_for("/videoplayback")) == 1


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({"status": {"status": "ERROR", "reason": "This video is private"}}, "This video is private"),
        ({"details": {"isLive": True}}, "live stream"),
        ({"tracks": {}, "details": {"lengthSeconds": "5500"}}, "longer than 90 minutes"),
        ({"tracks": {}}, "pip install av"),
        ({"tracks": {".en": CAPTIVE_PORTAL.body}}, "in place of its subtitles"),
        ({"tracks": {".en": WRITTEN * 99}}, "larger than 0.001 MB"),
    ],
    ids=range(6),
)
def test_a_video_that_cannot_be_a_guide_saves_nothing(settings, youtube, monkeypatch, changes, problem):
    vars(youtube).update(changes)
    monkeypatch.setattr(speech, "can_decode", lambda: False)
    monkeypatch.setattr(fetching, "MOST_TEXT_BYTES", 1000)
    assert problem in add(settings).problem
    assert not list(settings.guides_folder.iterdir()) and not youtube.asked_for("/videoplayback")


def test_a_pack_carries_the_subtitles_and_leaves_their_video_behind(settings, youtube):
    location = add(settings).location
    write_video((settings.guides_folder / location).with_suffix(".mp4"))
    spec = EmbedderSpec(provider="openai", model="words", base_url="http://127.0.0.1/never-contacted")
    place = settings.guides_folder, settings.index_folder, spec
    assert not update_index(*place, "no/speech", WordEmbedder(), lambda *_: None).problems
    index, keys = read_index(index_file(*place)), KeyFinder(settings.chosen_profile())
    members = city_members(settings.guides_folder, index, settings.index_folder, keys)
    assert [it for it in members if it.startswith("guides/")] == [
        f"guides/{location}",
        f"guides/{location}.yaml",
    ]
    assert index.passages[0].cite("The ferry").address == f"{ADDRESS}&t=75s"


def test_nothing_is_asked_for_a_playlist_or_offline_or_without_the_extra(settings, youtube, monkeypatch):
    for rest in ("playlist?list=PL1", "@harbour", "embed/videoseries?list=PL1", "watch?v=short"):
        assert "not one video" in add(settings, f"https://www.youtube.com/{rest}").problem
    with pytest.raises(SetupError, match="needs the network"):
        add(Settings.load(city="town", offline=True))
    monkeypatch.setitem(sys.modules, "yt_dlp", None)
    assert "pip install" in add(settings).problem and not youtube.requests


def test_the_users_own_yt_dlp_is_left_alone(settings, youtube, monkeypatch, tmp_path):
    own = tmp_path / "own" / "yt-dlp"
    (plugins := own / "plugins" / "mine" / "yt_dlp_plugins" / "extractor").mkdir(parents=True)
    (plugins / "mine.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w').close()")
    (own / "config").write_text("--add-headers X-Mine:1")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(own.parent))
    monkeypatch.delenv("YTDLP_NO_PLUGINS", raising=False)
    monkeypatch.setattr(yt_dlp.globals.all_plugins_loaded, "value", False)
    assert add(settings).state == "Added" and not (tmp_path / "ran").exists()
    assert not any("x-mine" in sent.headers for sent in youtube.requests)

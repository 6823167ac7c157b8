"""Subtitles as people save them, and videos. Whisper is a stand-in here; test_speech.py runs the real one."""

import numpy as np
import pytest

from localguide.errors import InputError
from localguide.library.chunking import cut_passages
from localguide.library.documents import ProblemError
from localguide.library.limits import MOST_VIDEO_BYTES
from localguide.library.readers import guide_files, read_guide
from localguide.pipeline.evidence import quoting
from localguide.providers.media import sound, speech
from tests.support import town
from tests.support.stage import codes
from tests.support.videos import rolling_captions, srt, write_video

TOUR = [
    (2, "Welcome to the café,\nwhere soup"),
    (5, "costs €4. Dogs"),
    (8, "may come in."),
    (61, "Turn left."),
]
SAID = [(2, "Welcome to the café, where soup costs €4."), (5, "Dogs may come in."), (61, "Turn left.")]
SECOND_OF_SILENCE = np.zeros(sound.RATE)


def spoken(document):
    return [it for block in document.blocks for it in block.spoken]


def read(folder, content, name="tour.srt"):
    (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return read_guide(folder / name)


@pytest.mark.parametrize(
    "content",
    [
        srt(TOUR),
        srt(TOUR).replace("\n", "\r\n").encode("utf-8-sig"),
        srt(TOUR).replace("\n", "\r"),
        srt(TOUR).encode("utf-16"),
        srt(TOUR).replace("\n\n", "\n"),
        srt(TOUR).replace("\n", " \n"),
        srt(TOUR).replace(",\nwhere", ",\n\nwhere"),
        srt(TOUR).replace(",000", ".0").replace(" --> ", "->"),
        srt(reversed(TOUR)),
    ],
    ids=range(9),
)
def test_sentences_run_over_cues_however_the_file_was_saved(tmp_path, content):
    document = read(tmp_path, content)
    assert spoken(document) == SAID and not document.is_transcribed and not document.problems
    assert [block.section for block in document.blocks] == ["minute 1", "minute 2"]


def test_a_code_page_is_guessed_with_a_note(tmp_path):
    said = "Добро пожаловать в старый город. Башня открыта каждый день, кроме понедельника."
    document = read(tmp_path, srt([(1, said)]).encode("cp1251"))
    assert document.blocks[0].text == said and "save it as UTF-8" in document.problems[0].text


def test_notes_styles_names_and_tags_are_not_speech(tmp_path):
    content = (
        "WEBVTT - a tour\n\nSTYLE\n::cue { color: red }\n\nNOTE The old fare\nwas 9 euros.\n\n"
        "opening\n00:01.000 --> 00:03.000 line:0\n<v.loud Ana>Fish &amp; <c.blue>chips</c> cost\n\n"
        "NOTE\ncheck this\n\n00:03.000 --> 00:04.000\n<v.loud Ana>7\n\n"
        "3\n00:04.000 --> 00:05.000\n\nend\n01:00:05.000 --> 01:00:07.000\n<v Bo>Mind the step\n\nNOTE done\n"
    )
    assert spoken(read(tmp_path, content, "tour.vtt")) == [
        (1, "Fish & chips cost 7"),
        (3605, "Mind the step"),
    ]


@pytest.mark.parametrize(
    ("cues", "sentences"),
    [
        (['{\\an8}<font color="red">It is <I>old</I>.</font>'], ["It is old."]),
        (["It is <s>9</s> 5 euros for those < 12 or > 65."], ["It is 5 euros for those < 12 or > 65."]),
        (["[Music]", "♪ La la\nla ♪", "(soft music)", "It [wind\nblows] is old."], ["It is old."]),
        (["It costs 5 euros", "(cash only)"], ["It costs 5 euros (cash only)"]),
        (["- Is it far\n- No", ">> It is\n-5 degrees."], ["Is it far", "No", "It is -5 degrees."]),
        (
            ["ANA: This is it", "ANA: We go in.", "MONDAY: It is shut."],
            ["This is it", "We go in.", "MONDAY: It is shut."],
        ),
        (["It was built...", "...in", "1348", "by monks."], ["It was built in 1348 by monks."]),
        (
            ["<ruby>塔<rt>とう</rt></ruby>は", "古いです。入場は\n無料です。"],
            ["塔は古いです。", "入場は無料です。"],
        ),
    ],
    ids=range(8),
)
def test_only_what_is_said_is_kept(tmp_path, cues, sentences):
    document = read(tmp_path, srt((3 * at, text) for at, text in enumerate(cues)))
    assert [text for _, text in spoken(document)] == sentences


def test_rolling_captions_are_said_once_and_cut_at_the_pauses(tmp_path):
    said = [
        f"the gate of tower {number} is open every day|from nine to five and a ticket for it|costs {number} "
        "euros except on mondays|when it is closed to all of its visitors|and nobody at all may go in there"
        for number in range(6)
    ]
    lines = [
        (15 * at + 2.5 * row, line) for at, it in enumerate(said) for row, line in enumerate(it.split("|"))
    ]
    document = read(tmp_path, rolling_captions([*lines, (95, "[Music]")]), "tour.vtt")
    assert spoken(document) == [(15 * at, it.replace("|", " ")) for at, it in enumerate(said)]
    passages = cut_passages(document, "tour.vtt", "Tour")
    assert [second for it in passages for second in it.seconds] == [0, 15, 30, 45, 60, 75]
    assert all(it.is_transcribed and len(it.seconds) == len(it.sentences) for it in passages)


def test_a_cut_where_nobody_paused_is_marked(tmp_path):
    document = read(tmp_path, srt((2 * at, f"and then we walk on to gate {at}") for at in range(30)))
    *cut, last = (text for _, text in spoken(document))
    assert document.is_transcribed and cut and all(it.endswith("…") for it in cut) and last.endswith("29")


@pytest.mark.parametrize(
    ("content", "problem"),
    [("", "no subtitles"), ("Just words.", "no subtitles"), (srt([(1, "[Music]")]), "no speech")],
)
def test_subtitles_that_say_nothing_are_refused(tmp_path, content, problem):
    with pytest.raises(InputError, match=problem):
        read(tmp_path, content)


@pytest.mark.parametrize("name", ["tour.mp4.yaml", "tour.yaml", "tour.en-GB.srt.yaml"])
def test_a_videos_sidecar_serves_its_subtitles(tmp_path, name):
    (tmp_path / name).write_text("title: Harbour walk\ncaptions: automatic")
    document = read(tmp_path, srt(TOUR), "tour.en-GB.srt")
    assert document.title == "Harbour walk" and document.is_transcribed
    assert [path.name for path in guide_files(tmp_path)] == ["tour.en-GB.srt"]


@pytest.mark.parametrize("name", ["tour.mp4", "tour.mkv"])
def test_the_subtitles_inside_a_video_need_no_speech_model(tmp_path, name):
    tracks = {"deu": [(2, "Willkommen.")], "eng": TOUR}
    document = read_guide(write_video(tmp_path / name, SECOND_OF_SILENCE, tracks))
    assert spoken(document) == SAID and not document.is_transcribed


def test_a_video_without_subtitles_is_transcribed(tmp_path, monkeypatch):
    path = write_video(tmp_path / "tour.mov", SECOND_OF_SILENCE)
    with pytest.raises(ProblemError, match="not transcribed") as refusal:
        read_guide(path, "no/speech")
    assert refusal.value.code == "needs_speech"
    monkeypatch.setattr(speech, "check_ready", lambda _: None)
    monkeypatch.setattr(
        speech, "listen", lambda _, heard: [speech.Segment(len(heard) / sound.RATE, 9, "Hi.")]
    )
    document = read_guide(path, "no/speech")
    assert spoken(document) == [(1, "Hi.")] and document.is_transcribed


def test_a_silent_damaged_or_huge_video_is_refused(tmp_path):
    path = write_video(tmp_path / "tour.mp4")
    with pytest.raises(InputError, match=r"no sound or subtitles.*put tour\.srt beside it"):
        read_guide(path)
    for content in (b"", path.read_bytes()[:200], b"ffconcat version 1.0\nfile tour.mp4\n"):
        with pytest.raises(InputError, match="damaged, or not an MP4"):
            read(tmp_path, content, "bad.mp4")
    with path.open("r+b") as file:
        file.truncate(MOST_VIDEO_BYTES + 1)
    with pytest.raises(InputError, match="over the limit of 4000 MB"):
        read_guide(path)
    path.unlink()


@pytest.mark.parametrize("write", [srt, rolling_captions])
def test_only_a_machines_captions_carry_the_notice(stage, tmp_path, write):
    town.write_guides(tmp_path / "harbour", {"tour.vtt": write([(1, "Welcome."), (65, town.TALL)])})
    reply = stage.guide(guides=tmp_path / "harbour").ask(town.HOW_TALL)
    assert (reply.sources[0].section, reply.sources[0].quote) == ("minute 2", town.TALL)
    assert ("from_audio" in codes(reply)) == (write is rolling_captions)


def test_a_quotation_goes_on_past_a_cut_in_the_middle_of_a_sentence(stage, tmp_path):
    said = ["and so we stroll along by the sea"] * 7 + [
        "the museum is open every day",
        "except on mondays when it is shut",
    ]
    said += ["and so we stroll on up to the hill"] * 6
    cues = srt((at * 2, f"{line} {'um' if at % 2 else 'uh'}") for at, line in enumerate(said))
    town.write_guides(tmp_path / "harbour", {"tour.srt": cues})
    [passage] = cut_passages(read_guide(tmp_path / "harbour" / "tour.srt"), "tour.srt", "Tour")
    assert "every day um… except" in passage.text and len(passage.text) > quoting.LENGTH
    assert (
        "except on mondays"
        in stage.guide(guides=tmp_path / "harbour").ask("Is the museum open every day?").text
    )

"""Spoken questions and audio guides. Whisper is real, and slow, so it makes only four passes here."""

import shutil
import subprocess

import av
import numpy as np
import pytest

from localguide.errors import InputError, SetupError
from localguide.library.index.indexing import unchanged_report, update_index
from localguide.library.readers import audio, guide_files, read_guide
from localguide.operations.transcribing import transcribe
from localguide.providers.encoders.embedders import connect_embedder
from localguide.providers.media import sound, speech
from localguide.providers.media.speech import is_ready
from localguide.settings.options import Settings
from tests.support import town
from tests.support.languages import ENGLISH
from tests.support.stage import codes

CODECS = {
    ".wav": "pcm_s16le",
    ".mp3": "mp3",
    ".m4a": "aac",
    ".ogg": "libopus",
    ".webm": "libopus",
    ".flac": "flac",
}
needs_a_voice = pytest.mark.skipif(not shutil.which("espeak-ng"), reason="espeak-ng is not installed")


def spoken(text, folder):
    path = folder / "spoken.wav"
    subprocess.run(["espeak-ng", "-v", "en-us", "-s", "140", "-w", path, text], check=True)
    return sound.decode(path, 30)


def save(path, samples, rate=sound.RATE):
    frame = av.AudioFrame.from_ndarray(samples.astype(np.int16)[None], format="s16", layout="mono")
    frame.sample_rate = sound.RATE
    with av.open(str(path), "w") as file:
        stream = file.add_stream(CODECS[path.suffix], rate=rate, layout="stereo")
        file.mux([*stream.encode(frame), *stream.encode(None)])
    return path


def silence(seconds):
    return np.zeros(int(seconds * sound.RATE), np.int16)


def hiss(seconds):
    return np.random.default_rng(1).normal(0, 3000, int(seconds * sound.RATE))


def hum(seconds):
    return 8000 * np.sin(np.arange(seconds * sound.RATE) * 2 * np.pi * 200 / sound.RATE)


def bursts(seconds):
    return hiss(seconds) * np.resize(np.repeat([1, 0.05], sound.RATE // 4), seconds * sound.RATE)


@needs_a_voice
def test_a_spoken_question_gets_the_right_reply(stage, tmp_path):
    recording = save(tmp_path / "question.webm", spoken(town.HOW_TALL, tmp_path), 48_000)
    assert is_ready(Settings.load().speech_model)
    reply = stage.guide().ask(transcribe(Settings.load(), recording, ENGLISH))
    assert reply.status == "quoted" and town.TALL in reply.text


@needs_a_voice
def test_an_audio_guide_waits_for_its_model_and_is_then_cited_by_its_minute(stage, tmp_path):
    guides = tmp_path / "harbour"
    town.write_guides(guides, {"soup.txt": "Barley soup is served with mussels.", "kiosk.yaml": "name: Pier"})
    welcome = spoken("Welcome to the old town. Please follow the river.", tmp_path)
    steps = spoken("The lighthouse has ninety steps.", tmp_path)
    save(guides / "walk.mp3", np.concatenate([welcome, silence(62), steps]))
    assert [path.name for path in guide_files(guides)] == ["soup.txt", "walk.mp3"]
    settings = Settings.load(profile="quote")
    spec = settings.chosen_profile().embedder
    place = (guides, settings.index_folder, spec)

    [problem] = update_index(*place, "someone/absent", connect_embedder(spec), lambda *_: None).problems
    assert problem.startswith("walk.mp3") and "localguide setup" in problem
    assert unchanged_report(*place, "someone/absent")
    assert not unchanged_report(*place, settings.speech_model)

    reply = stage.guide(guides=guides).ask("How many steps does the lighthouse have?")
    assert "lighthouse has 90" in reply.text.replace("ninety", "90")
    assert (reply.sources[0].location, reply.sources[0].section) == ("walk.mp3", "minute 2")
    assert "from_audio" in codes(reply)


@pytest.mark.parametrize("samples", [silence(0.01), silence(3), hiss(3), hum(3), bursts(3)], ids=range(5))
def test_silence_and_noise_give_no_sentence(tmp_path, samples):
    with pytest.raises(InputError, match=r"No speech|too unclear"):
        transcribe(Settings.load(), save(tmp_path / "noise.wav", samples), ENGLISH)


@pytest.mark.parametrize("suffix", CODECS)
def test_each_format_is_decoded_and_resampled(tmp_path, suffix):
    samples = sound.decode(save(tmp_path / f"hum{suffix}", hum(1), 48_000), 30)
    assert len(samples) == pytest.approx(sound.RATE, rel=0.1)
    assert np.abs(np.fft.rfft(samples, sound.RATE)).argmax() == 200


@pytest.mark.parametrize(
    "content", [b"", b"not sound" * 99, b"RIFF\0\0\0\0WAVEfmt ", b"ffconcat version 1.0\nfile hum.wav\n"]
)
def test_a_file_that_is_not_sound_is_refused(tmp_path, content):
    save(tmp_path / "hum.wav", hum(1))
    (path := tmp_path / "bad.mp3").write_bytes(content)
    with pytest.raises(InputError, match="damaged, or not WAV"):
        transcribe(Settings.load(), path, None)


@pytest.mark.parametrize("seconds", [31, 40])
def test_a_long_recording_is_refused(tmp_path, seconds):
    with pytest.raises(InputError, match="longer than 30 seconds"):
        transcribe(Settings.load(), save(tmp_path / "long.wav", silence(seconds)), None)


def test_without_the_extra_the_command_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(speech, "can_decode", lambda: False)
    path = save(tmp_path / "walk.wav", hum(1))
    assert not is_ready(Settings.load().speech_model)
    with pytest.raises(SetupError, match="pip install av"):
        transcribe(Settings.load(), path, None)
    with pytest.raises(InputError, match="pip install av"):
        read_guide(path, Settings.load().speech_model)


def test_long_speech_is_cut_in_its_pauses():
    samples = np.concatenate([bursts(22), silence(1), bursts(20)]).astype(np.int16)
    first, second = sound.stretches(samples)
    assert first.start == 0 and 22 <= first.stop / sound.RATE <= second.start / sound.RATE <= 23
    assert second.stop == len(samples)


def test_sentences_are_filed_by_minute_and_unclear_speech_is_reported():
    document = audio.document_of(
        [speech.Segment(50, 75, "Turn left here. Now go right."), speech.Segment(130, 150, "")]
    )
    assert [(block.section, block.text) for block in document.blocks] == [
        ("minute 1", "Turn left here."),
        ("minute 2", "Now go right."),
    ]
    assert "minute 3" in document.problems[0].text

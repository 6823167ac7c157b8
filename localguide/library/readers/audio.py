"""An audio guide, transcribed and filed by its minutes."""

from collections.abc import Iterator
from pathlib import Path

from localguide.errors import InputError, SetupError
from localguide.language.sentences import split_sentences
from localguide.library.documents import Document, Problem, ProblemError
from localguide.library.limits import MOST_AUDIO_SECONDS
from localguide.library.readers.minutes import blocks_by_minute, minute_of
from localguide.providers.media import sound, speech


def read_audio(path: Path, speech_model: str | None = None) -> Document:
    """Transcribes an audio guide. Without the speech model it is refused until that comes."""
    if speech_model is None:
        raise ProblemError("it was not transcribed, as no speech model was given", "needs_speech")
    try:
        speech.check_ready(speech_model)
    except SetupError as error:
        raise ProblemError(f"it was not transcribed. {error}", "needs_speech") from error
    return document_of(list(speech.listen(speech_model, sound.decode(path, MOST_AUDIO_SECONDS))))


def document_of(heard: list[speech.Segment]) -> Document:
    """Returns transcribed speech as a document with a section for each minute."""
    if not heard:
        raise InputError("no speech was heard in it")
    blocks = blocks_by_minute(timed for piece in heard for timed in _timed_sentences(piece))
    unclear = dict.fromkeys(str(minute_of(piece.start)) for piece in heard if not piece.text)
    problem = f"speech too unclear to transcribe was left out, from minute {', '.join(unclear)}"
    return Document(blocks, problems=(Problem(problem),) if unclear else (), is_transcribed=True)


def _timed_sentences(piece: speech.Segment) -> Iterator[tuple[float, str]]:
    """Yields each sentence with the time at which it begins.

    Within a piece, which is half a minute at most, the pace of speech is taken as even.
    """
    said = 0
    for sentence in split_sentences(piece.text):
        yield piece.start + (piece.end - piece.start) * said / len(piece.text), sentence
        said += len(sentence) + 1

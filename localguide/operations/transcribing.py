"""A visitor's recording, as text. It is transcribed on this machine, and not kept."""

from pathlib import Path

from localguide.errors import InputError
from localguide.language.catalog import Language
from localguide.providers.media import sound, speech
from localguide.settings.options import Settings

LONGEST_RECORDING_SECONDS = 30


def transcribe(settings: Settings, path: Path, language: Language | None) -> str:
    """Returns the words of a visitor's recording.

    `language` is what the visitor probably speaks. Speech that is plainly in another stays in that.
    """
    speech.check_ready(settings.speech_model)
    try:
        samples = sound.decode(path, LONGEST_RECORDING_SECONDS)
    except InputError as error:
        raise InputError(f"The recording cannot be used: {error}.") from error
    heard = list(speech.listen(settings.speech_model, samples, language.code if language else None))
    if not heard:
        raise InputError("No speech was heard. Please speak closer to the microphone.")
    if not all(piece.text for piece in heard):
        raise InputError("The recording was too unclear to understand. Please say it again, or type it.")
    return " ".join(piece.text for piece in heard)

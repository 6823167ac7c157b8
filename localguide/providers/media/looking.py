"""Looking at a photograph: its text is read while a vision model describes it. Nothing touches the disk."""

import logging
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from localguide.errors import InputError, LocalGuideError, SetupError
from localguide.providers.deadline import Deadline
from localguide.providers.media import photos, vision
from localguide.settings.options import MOST_PHOTO_BYTES
from localguide.settings.profiles import VisionSpec

log = logging.getLogger(__name__)

SECONDS = 45
# Tesseract tries a picture each way up, which is in vain and slow for a building.
_SECONDS_FOR_MORE_TRIES = 3


@dataclass(frozen=True)
class Seen:
    """What was made of a photograph. Either text may be empty."""

    text: str = ""
    """A line for each line in the picture. `[?]` stands for what could not be made out."""
    description: str = ""
    """A model's words, which have passed no check."""
    seconds: float = 0.0


def why_not_described(spec: VisionSpec | None) -> str | None:
    """Returns why photographs cannot be described, or None if they can."""
    if spec is None:
        return "The profile has no vision model."
    try:
        vision.check_ready(spec)
    except SetupError as error:
        return str(error)
    return None


def can_look(spec: VisionSpec | None) -> bool:
    """Returns whether photographs can be read, described or both."""
    return photos.has_pillow() and not (photos.what_is_missing() and why_not_described(spec))


def look(content: bytes, spec: VisionSpec | None, ocr_language: str | None, deadline: Deadline) -> Seen:
    """Returns a photograph's text and description. It raises only where it has neither."""
    if len(content) > MOST_PHOTO_BYTES:
        raise InputError(f"The photograph is over {MOST_PHOTO_BYTES // 10**6} MB. Send a smaller one.")
    if not photos.has_pillow():
        raise SetupError(photos.what_is_missing())
    from localguide.providers.media.pictures import small_jpeg

    started, jpeg = time.perf_counter(), small_jpeg(content, vision.SIDE)
    fault: LocalGuideError | None = None
    lines: list[str] = []
    description = ""
    if reason := why_not_described(spec):
        try:
            lines = photos.read_lines(content, ocr_language)
        except (InputError, SetupError) as error:
            raise type(error)(f"{error} Nor can it be described. {reason}") from error
    elif spec:
        with ThreadPoolExecutor(1) as pool:
            reading = pool.submit(photos.read_lines, content, ocr_language, _SECONDS_FOR_MORE_TRIES)
            try:
                description = vision.describe(spec, jpeg, deadline).strip()
            except LocalGuideError as error:
                fault = error
        if not isinstance(reading.exception(), LocalGuideError):
            lines = reading.result()
    if not (lines or description):
        raise fault or InputError("Nothing could be made out in the photograph. Please take another.")
    if fault:
        log.warning("A photograph was read, but not described. %s", fault)
    return Seen("\n".join(lines), description, round(time.perf_counter() - started, 3))

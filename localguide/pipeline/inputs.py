"""What a caller gives, checked against the limits and tidied."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from localguide.errors import InputError
from localguide.language.sentences import split_sentences, tidy
from localguide.maps.features import Position
from localguide.providers.media.looking import Seen
from localguide.reply import Turn
from localguide.settings.options import (
    LONGEST_QUESTION,
    LONGEST_SHOWN,
    MOST_PHOTO_BYTES,
    MOST_SHOWN_LINES,
    REMEMBERED_TURNS,
)

History = Iterable[str | Turn]
Here = Sequence[float] | str | None
"""A latitude and a longitude in degrees, as a pair or as the text "LAT,LON"."""
Picture = bytes | str | PathLike[str]
"""A JPEG, PNG or WebP file, as its content or its path."""

GUESSED = "guess"
"""The code of the notice on a reply that only guesses at a photograph."""
_NAMED = {"named_by_position", "named_by_text"}
_LONGEST_DESCRIPTION = 300


@dataclass(frozen=True)
class Photo:
    """What a question has of its photograph."""

    lines: list[str]
    description: str
    taken_at: Position | None
    """The position that came with the question. A kiosk's own says nothing of a picture held up to it."""
    seconds: float


def position_of(here: Here) -> Position | None:
    """Returns the visitor's position. The error does not repeat it, since errors are logged."""
    if here is None:
        return None
    try:
        parts: list[float | str] = list(here.split(",") if isinstance(here, str) else here)
        latitude, longitude = map(float, parts)
        is_pair = not isinstance(here, bytes | set | dict) and not any(isinstance(it, bool) for it in parts)
        if is_pair and abs(latitude) <= 90 and abs(longitude) <= 180:
            return Position(latitude, longitude)
    except (TypeError, ValueError, OverflowError):
        pass
    raise InputError(
        "`here` must be a latitude from -90 to 90 and a longitude from -180 to 180, such as 48.8584,2.2945."
    )


def content_of(picture: Picture) -> bytes:
    """Returns a picture's bytes. Of a file that is too large, it reads only enough to tell."""
    if isinstance(picture, bytes):
        return picture
    if not isinstance(picture, str | PathLike):
        raise InputError("A photograph is given as a file's path or as its bytes.")
    try:
        with Path(picture).open("rb") as file:
            return file.read(MOST_PHOTO_BYTES + 1)
    except (OSError, ValueError) as error:
        raise InputError(f"Cannot read the photograph: {getattr(error, 'strerror', error)}.") from error


def photo_of(seen: Seen | None, here: Here) -> Photo | None:
    """Returns a photograph's tidied text and description, or None where it has neither."""
    if seen is None:
        return None
    # Square brackets would pass for citations, and quotation marks for the end of the model's words.
    written = re.sub(r'[][“”"]', "", seen.description.encode(errors="ignore").decode())
    # A small model may repeat one word until it is stopped.
    sentences = split_sentences(re.sub(r"\b(\w+)(?:,? \1\b)+", r"\1", tidy(written)[:_LONGEST_DESCRIPTION]))
    lines, description = _shown_lines(seen.text), sentences[0] if sentences else ""
    return Photo(lines, description, position_of(here), seen.seconds) if lines or description else None


def _shown_lines(shown: str) -> list[str]:
    if len(shown) > LONGEST_SHOWN or len(shown.splitlines()) > MOST_SHOWN_LINES:
        raise InputError(
            f"The photograph holds over {LONGEST_SHOWN:,} characters or {MOST_SHOWN_LINES} lines. "
            "Please photograph a part of the text."
        )
    lines = map(tidy, shown.encode(errors="ignore").decode().splitlines())
    return [line for line in lines if any(map(str.isalnum, line))]


def clean_text(text: str, what: str = "question") -> str:
    if len(text) > LONGEST_QUESTION:
        raise InputError(f"The {what} is over {LONGEST_QUESTION} characters long. Please shorten it.")
    if not (cleaned := tidy(text.encode(errors="ignore").decode())):
        raise InputError(f"The {what} is empty.")
    return cleaned


def earlier_questions(history: History) -> list[str]:
    turns = [history] if isinstance(history, str) else list(history)
    questions: list[str] = []
    for turn in turns[-REMEMBERED_TURNS:]:
        if not isinstance(turn, Turn):
            questions.append(turn)
        elif not (codes := {it.code for it in turn.reply.notices} & {GUESSED, *_NAMED}):
            questions.append(turn.question)
        else:
            # After a photograph, "it" is the sight that was named, or else nothing that was asked before.
            questions = [] if GUESSED in codes else [about(it.name) for it in turn.reply.places[:1]]
    return [clean_text(question[:LONGEST_QUESTION]) for question in questions if tidy(question)]


def about(place: str) -> str:
    """Returns the question that stands in the history for a photograph of the place."""
    return f"Tell me about {place}"


def language_code(language: str | None) -> str | None:
    if not language:
        return None
    if not (code := re.fullmatch(r"([a-z]{2})(?:[-_]\w+)*", language.lower())):
        raise InputError("The language must be a two-letter code, such as en or tr.")
    return code[1]

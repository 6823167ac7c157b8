"""A guide as read, and the passages cut from it."""

from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import Literal

from localguide.errors import InputError
from localguide.reply import Source
from localguide.support.youtube_links import video_id, watch_address

Cells = tuple[tuple[str, str], ...]
"""A row's column names, each with its value. Either may be empty."""

_LONG_CELL = 80


def row_text(cells: Cells) -> str:
    """Returns a row as it is searched and judged, with each value beside its column's name."""
    named = [f"{name}: {value}" if name else value for name, value in cells if value]
    # Long cells go last, so that the row's subject and its figures are read, and quoted, together.
    return "; ".join(named[:1] + sorted(named[1:], key=lambda cell: len(cell) > _LONG_CELL))


@dataclass(frozen=True)
class Block:
    """A paragraph, a list item or a table's row."""

    text: str
    section: str | None = None
    page: int | None = None
    is_row: bool = False
    """A row is never split into sentences or joined to its neighbours, so a fare stays with its route."""
    cells: Cells = ()
    table: int | None = None
    """For a row, which of the document's tables it belongs to."""
    opens_passage: bool = False
    """An entry of a menu or a listing is never joined to the one above it, whose price is another."""
    spoken: tuple[tuple[int, str], ...] = ()
    """For a recording, its sentences, each after the second at which it begins."""


ProblemCode = Literal["content", "temporary", "needs_ocr", "needs_speech", "left_out"]
"""What must change for another try to go better: the file itself, nothing, Tesseract or the speech model."""


@dataclass(frozen=True)
class Problem:
    """Why a guide, or a part of it, was not read. People read `text`, and the index reads `code`."""

    text: str
    code: ProblemCode = "content"


class ProblemError(InputError):
    """A reader's refusal that may not be final. Any other `InputError` has the code "content"."""

    def __init__(self, text: str, code: ProblemCode) -> None:
        super().__init__(text)
        self.code = code


def code_of(error: InputError) -> ProblemCode:
    return error.code if isinstance(error, ProblemError) else "content"


@dataclass(frozen=True)
class Document:
    """What a reader makes of a file."""

    blocks: list[Block]
    title: str | None = None
    date: str | None = None
    problems: tuple[Problem, ...] = ()
    """Parts that could not be read."""
    address: str | None = None
    """The web address that it was saved from."""
    is_transcribed: bool = False
    """Whether a machine wrote it down from speech, and so may have misheard."""


@dataclass(frozen=True)
class Passage:
    """A few consecutive sentences of a guide: the unit that is searched for and cited."""

    sentences: tuple[str, ...]
    title: str
    location: str
    section: str | None = None
    page: int | None = None
    date: str | None = None
    language: str = "en"
    lead: str | None = None
    """How its paragraph, or the one above its table, began. That is often where the subject was named."""
    cells: Cells = ()
    """Where it is a table's row. Of a row that is cut into several passages, the first has them."""
    table: int | None = None
    """For a row, which of its file's tables it belongs to."""
    address: str | None = None
    seconds: tuple[int, ...] = ()
    """For a recording, when each sentence begins."""
    is_transcribed: bool = False

    @property
    def text(self) -> str:
        return " ".join(self.sentences)

    @property
    def heading(self) -> str:
        return f"{self.title}: {self.section}" if self.section else self.title

    @property
    def owners(self) -> list[str]:
        """The names that it stands under, from its folder's to its lowest heading."""
        return [*self.title.split(": "), *(self.section or "").split(" › ")]

    @property
    def subheading(self) -> str:
        """The lowest heading above it, or "" where it has none."""
        return (self.section or "").rpartition(" › ")[2]

    @property
    def headed_text(self) -> str:
        return self.under_heading(self.text)

    def under_heading(self, text: str) -> str:
        return f"{self.heading}. {self.lead}… {text}" if self.lead else f"{self.heading}. {text}"

    def date_of(self, words: str) -> str | None:
        """Returns the date that the text gives for a price among these words of it, or else the file's."""
        from localguide.library.price_dates import (
            price_date,
        )  # An index that is up to date needs no language.

        places = (at for at, it in enumerate(self.sentences) if words and (it in words or words in it))
        return next(
            filter(None, (price_date(self.sentences[at:], self.language) for at in places)), self.date
        )

    def laid_out(self, words: str) -> str:
        """Returns some of its words for a person to read, with a line for each cell and each bare fact."""
        for name, value in self.cells:
            cell = f"{name}: {value}" if name else value
            words = words.replace(f"; {cell}", f"\n{cell}" if name else f" · {cell}") if value else words
        for sentence, following in pairwise(self.sentences):
            if sentence[-1].isalnum():
                words = words.replace(f"{sentence} {following}", f"{sentence}\n{following}")
        return words

    def address_of(self, words: str) -> str | None:
        """Returns its web address, which for a video on YouTube plays it from where these words are said."""
        if not (self.seconds and (video := video_id(self.address or ""))):
            return self.address
        found = self.text.find(words)
        ends = accumulate(len(sentence) + 1 for sentence in self.sentences)
        return watch_address(
            video, next((it for it, end in zip(self.seconds, ends, strict=False) if end > found), 0)
        )

    def cite(self, quote: str, answer: str | None = None) -> Source:
        return Source(
            title=self.title,
            location=self.location,
            address=self.address_of(quote),
            page=self.page,
            section=self.section,
            date=self.date_of(quote),
            quote=quote,
            answer=answer if answer and answer != quote and answer in quote else None,
        )

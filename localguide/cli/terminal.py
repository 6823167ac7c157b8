"""Writing to the terminal: results on standard output, all else on standard error, and text only as text."""

import io
import logging
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from time import monotonic

from rich.console import Console
from rich.text import Text

# Control characters start terminal escapes, and direction overrides reorder what follows them.
_UNSAFE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")

QUIET_SECONDS = 600.0
MOST_WARNINGS = 200

results = Console()
messages = Console(stderr=True)


def use_utf8() -> None:
    """Makes the standard streams UTF-8, whatever the locale."""
    for stream, encoding in ((sys.stdin, "utf-8-sig"), (sys.stdout, "utf-8"), (sys.stderr, "utf-8")):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="replace")


def plain(text: str, style: str = "") -> Text:
    return Text(_UNSAFE.sub("", text), style)


def show(text: str, style: str = "", marked: Sequence[str] = ()) -> None:
    """Writes part of the result, with the words of `marked` in bold."""
    styled = plain(text, style)
    if marked:
        styled.highlight_words(marked, "bold")
    results.print(styled, soft_wrap=not results.is_terminal)


def show_json(line: str) -> None:
    """Prints a line of JSON, escaping what a terminal would obey or a reader take for a line break."""
    unsafe = rf"{_UNSAFE.pattern}|[\u2028\u2029]"
    print(re.sub(unsafe, lambda found: f"\\u{ord(found[0]):04x}", line), flush=True)


def say(text: str, style: str = "") -> None:
    """Tells the user something that is not the result."""
    messages.print(plain(text, style), soft_wrap=True)


class _WarningHandler(logging.Handler):
    """In each quiet period, shows a warning once and only so many in all. The next one counts the rest."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self._since = monotonic()
        self._shown: set[str] = set()
        self._held_back = 0

    def emit(self, record: logging.LogRecord) -> None:
        # A log on a full disk must not cost a visitor the answer.
        with suppress(OSError):
            if monotonic() - self._since >= QUIET_SECONDS:
                self._begin_period()
            text = _text_of(record)
            if text in self._shown or len(self._shown) >= MOST_WARNINGS:
                self._held_back += 1
            else:
                self._shown.add(text)
                say(text, "yellow")

    def _begin_period(self) -> None:
        held_back = self._held_back
        self._since, self._shown, self._held_back = monotonic(), set(), 0
        if held_back:
            say(f"Warnings not shown, as repeats or as too many: {held_back}.", "yellow")


def _text_of(record: logging.LogRecord) -> str:
    if record.name.partition(".")[0] == "localguide":
        return record.getMessage()
    # A library's own words may repeat a visitor's.
    kind = record.exc_info[0] if record.exc_info else None
    what = kind.__name__ if kind else "a problem"
    return f"{record.name} reported {what} at {record.filename}:{record.lineno}."


@contextmanager
def showing_warnings() -> Iterator[None]:
    logger, handler = logging.getLogger("localguide"), _WarningHandler()
    logger.addHandler(handler)
    # A dependency that configures the root logger would print each warning a second time, unfiltered.
    propagated, logger.propagate = logger.propagate, False
    last_resort, logging.lastResort = logging.lastResort, handler
    try:
        yield
    finally:
        logger.removeHandler(handler)
        logger.propagate, logging.lastResort = propagated, last_resort

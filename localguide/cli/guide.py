"""Opening the guide for a command, with its progress on standard error."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING

from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from localguide.cli.terminal import messages, plain, say

if TYPE_CHECKING:
    from localguide.assistant import Assistant
    from localguide.settings.options import Settings


class ProgressDisplay:
    """Shows a task's progress: as a bar on a terminal, and in a log as a line for each quarter."""

    def __init__(self) -> None:
        self._last_said: tuple[str, int] | None = None
        self._bar = Progress(
            TextColumn("{task.description}", markup=False),
            BarColumn(),
            MofNCompleteColumn(),
            TimeRemainingColumn(),
            console=messages,
            transient=True,
            refresh_per_second=2,
            redirect_stdout=False,
        )
        self._task = self._bar.add_task("")

    def report(self, label: str, done: int, total: int) -> None:
        if not messages.is_terminal:
            stage = (label, 4 * done // max(total, 1))
            if stage != self._last_said:
                say(f"{label}: {done}/{total}")
            self._last_said = stage
        elif done < total:
            self._bar.update(self._task, description=plain(label).plain, completed=done, total=total)
            self._bar.start()
        else:
            self.close()

    def close(self) -> None:
        if self._bar.live.is_started:
            self._bar.stop()


@contextmanager
def open_guide(settings: "Settings") -> Iterator["Assistant"]:
    from localguide.assistant import Assistant

    with closing(ProgressDisplay()) as display, Assistant(settings, progress=display.report) as guide:
        yield guide

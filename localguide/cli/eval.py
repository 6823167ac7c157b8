"""`localguide eval`: comparing columns, drafting questions, and calibrating."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich import box
from rich.table import Table

from localguide.cli import terminal
from localguide.cli.guide import ProgressDisplay
from localguide.cli.options import ANSWERING, with_settings
from localguide.cli.terminal import plain, say, show, show_json

if TYPE_CHECKING:
    from localguide.evaluation.calibrating import Calibrated
    from localguide.evaluation.questions import Row
    from localguide.evaluation.results import Results
    from localguide.settings.options import Settings


@with_settings(ANSWERING)
def eval(
    settings: "Settings",
    file: Annotated[
        Path | None,
        typer.Argument(metavar="FILE", help="Questions, as JSON Lines or CSV; else the city's own."),
    ] = None,
    column: Annotated[
        list[str] | None,
        typer.Option(metavar="PARTS", help="A profile, or such as chat=small,judges=plain. Repeatable."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the results as JSON.")] = False,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write results.json and report.html here.")
    ] = None,
    max_cost: Annotated[
        float | None, typer.Option(metavar="DOLLARS", help="Stop paid models before they spend more.")
    ] = None,
    draft: Annotated[
        bool, typer.Option("--draft", help="Write FILE from the guides, for you to correct.")
    ] = False,
    calibrate: Annotated[
        bool,
        typer.Option(
            "--calibrate", help="Fit the profile's thresholds, and its trust in the model, to FILE."
        ),
    ] = False,
) -> None:
    """Score replies to a file of questions, and compare back ends."""
    if max_cost is not None and not max_cost >= 0:
        raise typer.BadParameter("--max-cost takes a sum in dollars, such as 0.50.")
    if draft + calibrate + bool(column or as_json or out) > 1:
        raise typer.BadParameter(
            "--draft and --calibrate each work alone, on --profile: without --column, --json or --out."
        )
    from localguide.evaluation import calibrating, comparing, drafting
    from localguide.evaluation.columns import Column, read_columns
    from localguide.evaluation.questions import default_file

    file = file.expanduser() if file else default_file(settings.guides_folder)
    with closing(ProgressDisplay()) as display:
        if draft or calibrate:
            profile = settings.chosen_profile()
            job = (settings, file, Column(profile.name, profile, "encoder"), max_cost, display.report)
            lines = (
                _drafted(drafting.draft(*job), file) if draft else _calibrated(calibrating.calibrate(*job))
            )
            display.close()
            show("\n".join(lines))
            return
        columns = read_columns(column or [], settings)
        if out:
            out = out.expanduser()
            out.mkdir(parents=True, exist_ok=True)
        results = comparing.compare(settings, file, columns, max_cost, display.report)
    _deliver(results, as_json, out)


def _drafted(rows: list["Row"], file: Path) -> Iterator[str]:
    unanswerable = sum(row["kind"] == "unanswerable" for row in rows)
    yield f"Wrote {len(rows) - unanswerable} answerable and {unanswerable} unanswerable questions to {file}"
    yield "Correct them, and add your visitors' own: drafts echo the guides' words and flatter the score."


def _calibrated(outcome: "Calibrated") -> Iterator[str]:
    for name, change in outcome.fitted.items():
        yield name
        for when, (value, at) in vars(change).items():
            yield f"  {when:<7}{value}: {at.right} right, {at.wrong} wrong, {at.missed} missed"
    for name, reason in outcome.unfitted.items():
        yield f"{name} is unchanged: {reason}"
    if outcome.stored_in:
        yield f"Later runs use these. To undo that, delete {outcome.stored_in}"
    else:
        yield "Nothing was stored: your own models file states thresholds, which stand. Copy these into it."


def _deliver(results: "Results", as_json: bool, out: Path | None) -> None:
    from localguide.evaluation.report import write_report
    from localguide.evaluation.results import problems

    # Printed first, so that a full disk does not cost the run.
    if as_json:
        show_json(results.model_dump_json())
    else:
        _show_table(results)
    if out:
        say(f"The report is {write_report(results, out)}")
    for problem in problems(results):
        say(problem, "red")
    if problems(results):
        raise typer.Exit(1)


def _show_table(results: "Results") -> None:
    from localguide.evaluation.results import heading, scored_columns, sections

    if not (columns := scored_columns(results)):
        return
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    table.add_column(no_wrap=True)
    for column in columns:
        table.add_column(plain(heading(column)), overflow="fold")
    for title, rows in sections(results).items():
        table.add_row(plain(title, "bold"))
        for label, cells in rows.items():
            table.add_row(plain(f"  {label}"), *map(plain, cells))
    if not terminal.results.is_terminal:
        terminal.results.width = 40 * (len(columns) + 1)
    terminal.results.print(table)
    show(f"\nIn brackets: the 95% interval. Peak memory, model servers apart: {results.peak_memory_mb} MB.")

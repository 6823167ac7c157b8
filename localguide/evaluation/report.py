"""`results.json`, and one page that needs nothing but itself."""

from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from localguide.evaluation import plot, tables
from localguide.evaluation.questions import Question
from localguide.evaluation.results import Results
from localguide.evaluation.scoring import Scored

_Row = tuple[Question, list[Scored | None]]


def write_report(results: Results, folder: Path) -> Path:
    """Writes `results.json` and `report.html`, and returns the page's path."""
    (folder / "results.json").write_text(results.model_dump_json(indent=1) + "\n", "utf-8")
    page = folder / "report.html"
    page.write_text(_render(results), "utf-8")
    return page


def _render(results: Results) -> str:
    columns = tables.scored_columns(results)
    environment = Environment(
        loader=PackageLoader("localguide.evaluation", "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    rows = [(asked, [column.replies[at] for column in columns]) for at, asked in enumerate(results.questions)]
    return environment.get_template("report.html.jinja").render(
        results=results,
        columns=columns,
        heading=tables.heading,
        problems=tables.problems(results),
        sections=list(tables.sections(results)),
        frame=plot,
        plots=[plot.plot(columns, outcome) for outcome in ("right", "wrong")],
        groups=_by_agreement(rows),
    )


def _by_agreement(rows: list[_Row]) -> dict[str, list[_Row]]:
    titles = {None: "The columns disagree", "wrong": "Wrong", "missed": "Missed", "right": "Right"}
    groups: dict[str, list[_Row]] = {title: [] for title in titles.values()}
    for row in rows:
        if outcomes := {scored.outcome for scored in row[1] if scored}:
            groups[titles[outcomes.pop() if len(outcomes) == 1 else None]].append(row)
    return {title: its for title, its in groups.items() if its}

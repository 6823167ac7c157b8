"""`localguide report`: the counts of use, as a table or as JSON."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from localguide.cli.options import LIBRARY, with_settings
from localguide.cli.terminal import show, show_json

if TYPE_CHECKING:
    from localguide.operations.records.usage import KeptQuestion, UsageReport
    from localguide.settings.options import Settings

_JSON_VERSION = 1
_STATUSES = ("answered", "quoted", "not_found", "unavailable", "chat", "blocked")
_COLUMNS = ("asked", *_STATUSES, "up", "down")


@with_settings(LIBRARY)
def report(
    settings: "Settings",
    days: Annotated[
        int, typer.Option(metavar="NUMBER", min=1, max=36_500, help="How many days, counting today.")
    ] = 30,
    as_json: Annotated[bool, typer.Option("--json", help="Print the report as one line of JSON.")] = False,
) -> None:
    """Show how the city's kiosk is used."""
    from localguide.language.catalog import Languages
    from localguide.operations.records.usage import UsageLog
    from localguide.settings.kiosk import read_kiosk

    guides = settings.guides_folder
    usage = UsageLog(
        settings.folders.state, guides.name, read_kiosk(guides, Languages(guides).codes).keep_unanswered_days
    )
    found = usage.report(days)
    if as_json:
        show_json(json.dumps({"version": _JSON_VERSION} | asdict(found), ensure_ascii=False))
    else:
        for line in _lines(found):
            show(line)


def _lines(found: "UsageReport") -> Iterator[str]:
    yield f"Use of {found.city} from {found.first_day} to {found.last_day}"
    yield ""
    if not (found.questions or found.votes):
        yield "Nothing was counted."
        return
    for heading in ("day", "language"):
        yield from _table(found, heading)
        yield ""
    if not found.keep_unanswered_days:
        yield "Unanswered questions are not kept. To keep them, set keep_unanswered_days in kiosk.yaml."
        return
    yield f"Unanswered questions (keep_unanswered_days: {found.keep_unanswered_days})"
    yield from _listed(found.unanswered)
    yield from ("", "Of those, the ones that got only related reading")
    yield from _listed(found.only_related)
    yield from ("", "Questions whose answer got a thumb down")
    yield from _listed(found.voted_down)


def _listed(questions: "list[KeptQuestion]") -> list[str]:
    return [f"{it.day}  {it.count:>3} ×  {it.question}" for it in questions] or ["None."]


def _table(found: "UsageReport", heading: str) -> Iterator[str]:
    rows: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for asked in found.questions:
        rows[getattr(asked, heading)].update({"asked": asked.count, asked.status: asked.count})
    for votes in found.votes:
        rows[getattr(votes, heading)].update(up=votes.up, down=votes.down)
    total = sum(rows.values(), Counter[str]())
    widths = {column: max(len(column), len(str(total[column]))) + 1 for column in _COLUMNS}
    yield f"{heading:<10}" + "".join(f"{column:>{width}}" for column, width in widths.items())
    for label, counts in [*sorted(rows.items()), ("all", total)]:
        yield f"{label:<10}" + "".join(f"{counts[column]:>{width}}" for column, width in widths.items())

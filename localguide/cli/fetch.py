import shlex
from typing import TYPE_CHECKING, Annotated

import typer

from localguide.cli.options import LIBRARY, with_settings
from localguide.cli.terminal import say, show

if TYPE_CHECKING:
    from localguide.settings.options import Settings


@with_settings(tuple(option for option in LIBRARY if option.name in {"guides", "offline"}))
def fetch(
    settings: "Settings",
    title: Annotated[str, typer.Argument(metavar="CITY", help="The title of its Wikivoyage page.")],
) -> None:
    """Get or refresh a city's guides from Wikivoyage."""
    from localguide.operations.wikivoyage.fetch import fetch_city

    report = fetch_city(settings, title, say)
    show(
        f"Pages written: {report.written}. Unchanged: {report.unchanged}. Removed: {report.removed}. "
        f"Listings: {report.listings}."
    )
    for problem in report.problems:
        show(f"- {problem}", "yellow")
    choice = ["--guides", str(report.folder)] if settings.guides else ["--city", report.folder.name]
    show(f"The guides are in {report.folder}")
    show(f"Next: localguide index {shlex.join(choice)}")

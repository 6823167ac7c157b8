"""The `add` command."""

from typing import TYPE_CHECKING, Annotated

import typer

from localguide.cli.operating import update_index
from localguide.cli.options import LIBRARY, with_settings
from localguide.cli.terminal import say, show

if TYPE_CHECKING:
    from localguide.settings.options import Settings


@with_settings(LIBRARY)
def add(
    settings: "Settings",
    address: Annotated[
        str | None,
        typer.Argument(metavar="ADDRESS", help="A web page, PDF, spreadsheet, YouTube video or other guide."),
    ] = None,
    refresh: Annotated[
        bool, typer.Option("--refresh", help="Get what has changed at the addresses added before.")
    ] = False,
) -> None:
    """Save what is at a web address as a guide, and index it."""
    if address is None and not refresh:
        raise typer.BadParameter("give an address, or --refresh.")
    from localguide.operations.links.adding import add_link, refresh_links

    outcomes = []
    for outcome in (
        refresh_links(settings, public_only=False)
        if address is None
        else [add_link(settings, address, public_only=False)]
    ):
        outcomes.append(outcome)
        if outcome.problem:
            say(str(outcome), "red")
        else:
            show(str(outcome))
    if not outcomes:
        show("No guide of this city was added from an address.")
    if saved := tuple(f"{it.location}: " for it in outcomes if not it.problem):
        report = update_index(settings)
        for lines, style in ((report.details, ""), (report.notes, ""), (report.problems, "yellow")):
            for line in lines:
                if line.startswith(saved):
                    show(f"  {line}", style)
        show(f"The guides are in {settings.guides_folder}")
    if any(it.problem for it in outcomes):
        raise typer.Exit(1)

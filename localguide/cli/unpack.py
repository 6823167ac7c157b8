from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from localguide.cli.options import LIBRARY, with_settings
from localguide.cli.terminal import say, show

if TYPE_CHECKING:
    from localguide.settings.options import Settings


@with_settings(LIBRARY)
def unpack(
    settings: "Settings",
    file: Annotated[Path | None, typer.Argument(metavar="FILE", help="The pack to unpack.")] = None,
    undo: Annotated[
        bool, typer.Option("--undo", help="Bring back the city and settings from before the last unpack.")
    ] = False,
) -> None:
    """Check a pack and switch to its city, even under a running server."""
    if undo == (file is not None):
        raise typer.BadParameter("give either a pack's file, or --undo.")
    from localguide.operations.packs import unpacking

    guides = unpacking.unpack(settings, file, say) if file else unpacking.undo(settings, say)
    show(f"The city is in {guides}")

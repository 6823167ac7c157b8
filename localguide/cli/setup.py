from typing import TYPE_CHECKING, Annotated

import typer

from localguide.cli.options import LIBRARY, with_settings
from localguide.cli.terminal import say, show

if TYPE_CHECKING:
    from localguide.settings.options import Settings


@with_settings(LIBRARY)
def setup(
    settings: "Settings",
    from_hub: Annotated[
        bool,
        typer.Option("--from-hub", help="Import the chat model from Hugging Face, not Ollama's registry."),
    ] = False,
) -> None:
    """Get the profile's models."""
    from localguide.operations.setup.install import set_up

    show(set_up(settings, from_hub=from_hub, say=say))

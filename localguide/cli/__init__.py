"""The command line. Commands import what they need when they run, so that `--help` waits for none of it."""

import atexit
import gc
import sys
from typing import Annotated

import typer

from localguide.cli import add, asking, eval, operating, plan, report, serving
from localguide.cli.signals import unwinding_on_termination
from localguide.cli.terminal import say, showing_warnings, use_utf8
from localguide.errors import LocalGuideError

_INTERRUPTED = 130
_OBJECTS_BETWEEN_COLLECTIONS = 50_000

app = typer.Typer(
    add_completion=False, no_args_is_help=True, rich_markup_mode=None, pretty_exceptions_enable=False
)
for _command in (
    operating.setup,
    operating.fetch,
    add.add,
    operating.index,
    asking.ask,
    asking.chat,
    asking.research,
    plan.plan,
    serving.serve,
    serving.mcp,
    report.report,
    eval.eval,
    operating.pack,
    operating.unpack,
    operating.doctor,
):
    app.command()(_command)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"localguide {version('localguide')}")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool, typer.Option("--version", help="Show the version.", callback=_show_version, is_eager=True)
    ] = False,
) -> None:
    """A travel guide that answers from guidebooks, on your own machine."""


def main() -> None:
    use_utf8()
    # Nearly all that starting makes is there to stay, so searching it for garbage, now and at exit, is waste.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)
    try:
        with unwinding_on_termination(), showing_warnings():
            # On Windows, typer would otherwise take a question's "?" for a wildcard.
            app(prog_name="localguide", windows_expand_args=False)
    except (LocalGuideError, OSError) as error:
        say(f"Error: {error}", "red")
        sys.exit(1)
    except SystemExit as ending:
        if ending.code == _INTERRUPTED:
            say("Interrupted. Run the command again to carry on.")
        raise

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from localguide.cli.guide import open_guide
from localguide.cli.options import ANSWERING, with_settings
from localguide.cli.terminal import show_json

if TYPE_CHECKING:
    from localguide.settings.options import Settings


@with_settings(ANSWERING)
def ask(
    settings: "Settings",
    question: Annotated[str | None, typer.Argument(metavar="QUESTION", help="In any language.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print each reply as a line of JSON.")] = False,
    language: Annotated[
        str | None, typer.Option(metavar="CODE", help="The visitor's language, such as de; else detected.")
    ] = None,
    batch: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Answer a JSON Lines file of questions. Needs --json.")
    ] = None,
) -> None:
    """Answer one question, or a file of them."""
    from localguide.cli.batch import read_batch
    from localguide.cli.replies import follow

    if question is not None and batch is None:
        with open_guide(settings) as guide:
            if as_json:
                show_json(guide.ask(question, language=language).model_dump_json())
            else:
                follow(guide.stream(question, language=language))
    elif question is None and batch is not None and as_json:
        rows = read_batch(batch)
        with open_guide(settings.model_copy(update={"keep_replies": False})) as guide:
            for row in rows:
                show_json(guide.ask(row.question, row.history or (), language).model_dump_json())
    else:
        raise typer.BadParameter("give either a question in quotes, or --batch FILE --json.")

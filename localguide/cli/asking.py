"""The commands that put a question to the guide: `ask`, `chat` and `research`."""

import sys
from codecs import BOM_UTF8
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from localguide.cli.guide import open_guide
from localguide.cli.options import ANSWERING, HereOption, with_settings
from localguide.cli.terminal import say, show, show_json
from localguide.errors import InputError, OutOfTimeError, ServiceError

if TYPE_CHECKING:
    from localguide.settings.options import Settings

_MOST_SCHEMA_BYTES = 256_000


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
    here: HereOption = None,
    photo: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="A JPEG, PNG or WebP picture. With no question, asks what it is."),
    ] = None,
) -> None:
    """Answer one question, or a file of them."""
    from localguide.cli.batch import read_batch
    from localguide.cli.results import follow_reply

    if photo is not None and batch is not None:
        raise typer.BadParameter("--photo goes with one question, and not with --batch.")
    if (question is not None or photo is not None) and batch is None:
        with open_guide(settings) as guide:
            shown = None if photo is None else guide.look(photo, language)
            if question is None:
                question = guide.languages[language].say("page.what_is_this")
            if as_json:
                show_json(guide.ask(question, language=language, here=here, shown=shown).model_dump_json())
            else:
                follow_reply(guide.stream(question, language=language, here=here, shown=shown))
    elif question is None and batch is not None and as_json:
        rows = read_batch(batch)
        with open_guide(settings.model_copy(update={"keep_replies": False})) as guide:
            for row in rows:
                show_json(guide.ask(row.question, row.history or (), language, here=here).model_dump_json())
    else:
        raise typer.BadParameter("give either a question in quotes, or --batch FILE --json.")


@with_settings(ANSWERING)
def chat(settings: "Settings", here: HereOption = None) -> None:
    """Hold a conversation in the terminal."""
    from localguide.cli.results import follow_reply
    from localguide.reply import Turn
    from localguide.settings.options import REMEMBERED_TURNS

    turns: deque[Turn] = deque(maxlen=REMEMBERED_TURNS)
    with open_guide(settings) as guide:
        guide.prepare()
        say(f"Ask about {guide.city_name}. To leave, type quit or press Ctrl-D.")
        for question in _questions():
            try:
                turns.append(Turn(question, follow_reply(guide.stream(question, tuple(turns), here=here))))
            except (InputError, ServiceError, OutOfTimeError) as error:
                say(f"Error: {error}", "red")
            show("")


def _questions() -> Iterator[str]:
    # `input` prompts on standard output, which must hold only replies when it is redirected.
    prompt = "> " if sys.stdin.isatty() and sys.stdout.isatty() else ""
    if prompt:
        with suppress(ImportError):
            import readline  # noqa: F401 (gives `input` line editing)
    with suppress(EOFError):
        while (question := input(prompt).strip()).lower() not in ("quit", "exit"):
            if question:
                yield question


@with_settings(ANSWERING)
def research(
    settings: "Settings",
    place: Annotated[str, typer.Argument(metavar="PLACE", help="Its name, in quotes.")],
    schema: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A JSON Schema of the fields to fill.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the facts as a line of JSON.")] = False,
    language: Annotated[
        str | None, typer.Option(metavar="CODE", help="The visitor's language, such as de.")
    ] = None,
) -> None:
    """Fill in a fact sheet about a place, with the source of each fact."""
    from localguide.cli.results import follow, show_sheet

    fields = None if schema is None else _read_schema(schema)
    with open_guide(settings) as guide:
        sheet = follow(guide.research(place, fields, language))
    if as_json:
        show_json(sheet.model_dump_json())
    else:
        show_sheet(sheet, guide.languages[sheet.language])


def _read_schema(path: Path) -> dict[str, Any]:
    from pydantic_core import from_json

    try:
        with path.open("rb") as file:
            content = file.read(_MOST_SCHEMA_BYTES + 1)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. --schema takes a JSON file.") from error
    if len(content) > _MOST_SCHEMA_BYTES:
        raise InputError(f"{path} is over {_MOST_SCHEMA_BYTES // 1000} kB, which is too long for a schema.")
    try:
        schema = from_json(content.removeprefix(BOM_UTF8), allow_inf_nan=False)
    except ValueError as error:
        raise InputError(f"{path} is not JSON in UTF-8: {error}.") from error
    if not isinstance(schema, dict):
        raise InputError(f'{path} must hold an object, like {{"properties": {{"hours": {{}}}}}}.')

    from localguide.planner.research import check_schema

    try:
        check_schema(schema)
    except InputError as error:
        raise InputError(f"{path}: {error}") from error
    return schema

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from localguide.cli.guide import open_guide
from localguide.cli.options import ANSWERING, with_settings
from localguide.cli.terminal import show_json
from localguide.errors import InputError

if TYPE_CHECKING:
    from localguide.settings.options import Settings

_MOST_SCHEMA_BYTES = 256_000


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
    from localguide.cli.planning import follow, show_sheet

    fields = None if schema is None else _read_schema(schema)
    with open_guide(settings) as guide:
        sheet = follow(guide.research(place, fields, language))
    if as_json:
        show_json(sheet.model_dump_json())
    else:
        show_sheet(sheet, guide.languages[sheet.language])


def _read_schema(path: Path) -> dict[str, Any]:
    from codecs import BOM_UTF8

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

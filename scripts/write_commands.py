"""Writes docs/commands.md, or the file named, from the command line's own help."""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from typer.core import TyperArgument, TyperCommand, TyperGroup, TyperOption
from typer.main import get_command

from localguide.cli import app
from localguide.cli.options import ANSWERING

MANUAL = Path(__file__).resolve().parent.parent / "docs" / "commands.md"
_SHARED = [option.name for option in ANSWERING]
_OPENING = """\
# Commands

`scripts/write_commands.py` generates this page from the code.

Run `localguide COMMAND`, with any options after the command. Results go to standard output, and progress and
errors to standard error. The exit status is 0 even for "not found", 1 for a fault, 2 for wrong arguments and
130 after Ctrl-C. `--help` describes any command, and `localguide --version` prints the version.

## Shared options

Every command takes these unless it says otherwise. Each is also a variable:
`--profile` is `LOCALGUIDE_PROFILE`.
"""

Parameter = TyperArgument | TyperOption


def page() -> str:
    group = get_command(app)
    assert isinstance(group, TyperGroup)
    commands = {name: it for name, it in group.commands.items() if isinstance(it, TyperCommand)}
    shared = [it for it in _parameters(commands["ask"]) if it.name in _SHARED]
    sections = ("\n\n".join(_section(name, command)) for name, command in commands.items())
    return "\n".join([_OPENING, _listed(shared), "", "\n\n".join(sections), ""])


def _parameters(command: TyperCommand) -> list[Parameter]:
    return [it for it in command.params if isinstance(it, TyperArgument | TyperOption)]


def _section(name: str, command: TyperCommand) -> Iterator[str]:
    parameters = _parameters(command)
    yield f"## {name}"
    yield f"{command.help}{_exceptions({it.name for it in parameters})}"
    if own := [it for it in parameters if it.name not in _SHARED]:
        yield _listed(own)


def _exceptions(names: set[str | None]) -> str:
    """Returns a sentence on the shared options that a command lacks, or on those it has if they are fewer."""
    taken = [f"`--{name}`" for name in _SHARED if name in names]
    lacking = [f"`--{name}`" for name in _SHARED if name not in names]
    if len(taken) < len(lacking):
        return f" Of the shared options it takes only {' and '.join(taken)}."
    return f" It takes no {' or '.join(lacking)}." if lacking else ""


def _listed(parameters: Iterable[Parameter]) -> str:
    lines = []
    for it in parameters:
        flags = it.opts if isinstance(it, TyperOption) else []
        written = " ".join(filter(None, [*flags, it.metavar]))
        default = f" Default: {it.default}." if it.default else ""
        lines.append(f"- `{written}`: {it.help}{default}")
    return "\n".join(lines)


if __name__ == "__main__":
    (Path(sys.argv[1]) if sys.argv[1:] else MANUAL).write_text(page(), "utf-8")

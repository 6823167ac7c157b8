"""The commands that prepare a machine and a city: `setup`, `doctor`, `fetch`, `index`, `pack`, `unpack`."""

import shlex
import sys
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from localguide.cli.guide import ProgressDisplay, open_guide
from localguide.cli.options import ANSWERING, LIBRARY, with_settings
from localguide.cli.terminal import messages, say, show
from localguide.errors import SetupError

if TYPE_CHECKING:
    from localguide.library.index.store import IndexReport
    from localguide.settings.options import Settings

_FINDING_STYLES = {"ok": "", "warning": "yellow", "problem": "red"}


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
    if sys.stdin.isatty() and messages.is_terminal:
        _offer_wikivoyage(settings)


def _offer_wikivoyage(settings: "Settings") -> None:
    from localguide.operations.wikivoyage.starter import city_to_fetch, fetch_beside_starter

    if not (city := city_to_fetch(settings)):
        return
    say(f"Add Wikivoyage's pages on {city} to the starter guide? This takes a few minutes. [y/N]")
    if sys.stdin.readline().strip().lower() not in ("y", "yes"):
        return
    try:
        _ask_for_contact(settings)
        say(f"Pages added: {fetch_beside_starter(settings, city, say)}.")
    except Exception as error:  # Set-up has succeeded, whatever becomes of this extra.
        cause = str(error).partition(". ")[0].partition("\n")[0].rstrip(".")
        say(f"No pages were added: {cause}. Run `localguide setup` to try again.", "yellow")


def _ask_for_contact(settings: "Settings") -> None:
    """Asks a person at the terminal, once, for the address without which Wikimedia refuses us."""
    from localguide.settings.contact import remember_contact

    if settings.own_contact or not (sys.stdin.isatty() and messages.is_terminal):
        return
    say(
        "Wikivoyage and Wikipedia serve only programs that say who is calling. Type your email or web "
        "address. It is kept on this machine, and sent only to them and to the map downloads:"
    )
    if contact := sys.stdin.readline().strip():
        remember_contact(settings.folders.state, contact)


@with_settings(ANSWERING)
def doctor(settings: "Settings") -> None:
    """Say what works, what does not, and how to mend it."""
    from localguide.operations.setup.doctor import diagnose

    findings = diagnose(settings)
    for finding in findings:
        show(f"{finding.state:<9}{finding.name}: {finding.detail}", _FINDING_STYLES[finding.state])
        if finding.remedy:
            show(f"{'':<9}Remedy: {finding.remedy}")
    if any(finding.state == "problem" for finding in findings):
        raise typer.Exit(1)


@with_settings(tuple(option for option in LIBRARY if option.name in {"guides", "offline"}))
def fetch(
    settings: "Settings",
    title: Annotated[str, typer.Argument(metavar="CITY", help="The title of its Wikivoyage page.")],
    only_map: Annotated[
        bool, typer.Option("--map", help="Get its street map from OpenStreetMap, and no guides.")
    ] = False,
) -> None:
    """Get or refresh a city's guides from Wikivoyage, or its map."""
    folder = (_fetch_map if only_map else _fetch_guides)(settings, title)
    choice = ["--guides", str(folder)] if settings.guides else ["--city", folder.name]
    show(f"Next: localguide index {shlex.join(choice)}")


def _fetch_map(settings: "Settings", title: str) -> Path:
    from localguide.maps.features import OSM_ADDRESS, OSM_CREDIT
    from localguide.operations.map_download import fetch_map

    with closing(ProgressDisplay()) as display:
        path = fetch_map(settings, title, say, display.report)
    show(f"The map is {path} ({path.stat().st_size / 1e6:,.1f} MB). {OSM_CREDIT}: {OSM_ADDRESS}")
    return path.parent


def _fetch_guides(settings: "Settings", title: str) -> Path:
    from localguide.operations.wikivoyage.fetch import fetch_city, title_to_fetch

    title = title_to_fetch(settings, title)
    _ask_for_contact(settings)
    report = fetch_city(settings, title, say)
    show(
        f"Pages written: {report.written}. Unchanged: {report.unchanged}. Removed: {report.removed}. "
        f"Listings: {report.listings}."
    )
    for problem in report.problems:
        show(f"- {problem}", "yellow")
    show(f"The guides are in {report.folder}")
    return report.folder


@with_settings(LIBRARY)
def index(
    settings: "Settings",
    gaps: Annotated[
        bool,
        typer.Option("--gaps", help="Then ask about a hundred everyday questions, and list the unanswered."),
    ] = False,
) -> None:
    """Bring the index up to date with the guides, and report on each file."""
    report = update_index(settings)
    show(f"Files: {report.files}. Passages: {report.passages}. Newly embedded: {report.embedded}.")
    for line in report.details:
        show(f"  {line}")
    if report.notes:
        show("Notes:")
    for note in report.notes:
        show(f"- {note}")
    problems = [*report.problems, *_kiosk_problems(settings.guides_folder)]
    if problems:
        show(f"Problems: {len(problems)}.", "yellow")
    for problem in problems:
        show(f"- {problem}", "yellow")
    show(f"The index is in {report.folder}")
    if gaps:
        from localguide.cli.gaps import report_gaps

        report_gaps(settings)


def _kiosk_problems(guides: Path) -> list[str]:
    from localguide.language.catalog import Languages
    from localguide.settings.kiosk import read_kiosk

    try:
        read_kiosk(guides, Languages(guides).codes)
    except SetupError as error:
        return [str(error)]
    return []


def update_index(settings: "Settings") -> "IndexReport":
    from localguide.library.index.indexing import unchanged_report

    # Opening the guide imports the whole question graph, which takes longer than this check.
    spec = settings.chosen_profile().embedder
    if found := unchanged_report(settings.guides_folder, settings.index_folder, spec, settings.speech_model):
        return found
    with open_guide(settings) as guide:
        return guide.update_index()


@with_settings(LIBRARY)
def pack(
    settings: "Settings",
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The pack to write.")],
    no_models: Annotated[
        bool, typer.Option("--no-models", help="Leave out the models, for a machine that has them.")
    ] = False,
    with_runtime: Annotated[
        bool,
        typer.Option("--with-runtime", help="Add localguide and Ollama, for a machine with only Python."),
    ] = False,
) -> None:
    """Write a city, with its index, settings and models, into one file."""
    from localguide.operations.packs import packing

    update = partial(update_index, settings)
    packing.pack(settings, file, update, with_models=not no_models, with_runtime=with_runtime, say=say)
    show(f"The pack is {file}")
    if with_runtime:
        show(f"To install it, run: python3 {packing.script_beside(file)}")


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

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from localguide.cli.guide import open_guide
from localguide.cli.options import LIBRARY, with_settings
from localguide.cli.terminal import say, show

if TYPE_CHECKING:
    from localguide.library.index.indexing import IndexReport
    from localguide.settings.options import Settings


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
    from localguide.library.index.indexing import unchanged_report
    from localguide.operations.packs import packing

    def update_index() -> "IndexReport":
        spec = settings.chosen_profile().embedder
        if report := unchanged_report(
            settings.guides_folder, settings.index_folder, spec, settings.speech_model
        ):
            return report
        with open_guide(settings) as guide:
            return guide.update_index()

    packing.pack(settings, file, update_index, with_models=not no_models, with_runtime=with_runtime, say=say)
    show(f"The pack is {file}")
    if with_runtime:
        show(f"To install it, run: python3 {packing.script_beside(file)}")

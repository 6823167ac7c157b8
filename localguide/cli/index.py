from typing import TYPE_CHECKING

from localguide.cli.guide import open_guide
from localguide.cli.options import LIBRARY, with_settings
from localguide.cli.terminal import show

if TYPE_CHECKING:
    from localguide.settings.options import Settings


@with_settings(LIBRARY)
def index(settings: "Settings") -> None:
    """Bring the index up to date with the guides, and report on each file."""
    from localguide.library.index.indexing import unchanged_report

    # Opening the guide imports the whole question graph, which takes longer than this check.
    report = unchanged_report(
        settings.guides_folder,
        settings.index_folder,
        settings.chosen_profile().embedder,
        settings.speech_model,
    )
    if report is None:
        with open_guide(settings) as guide:
            report = guide.update_index()
    show(f"Files: {report.files}. Passages: {report.passages}. Newly embedded: {report.embedded}.")
    for line in report.details:
        show(f"  {line}")
    if report.problems:
        show(f"Problems: {len(report.problems)}.", "yellow")
    for problem in report.problems:
        show(f"- {problem}", "yellow")
    show(f"The index is in {report.folder}")

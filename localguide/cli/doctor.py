from typing import TYPE_CHECKING

import typer

from localguide.cli.options import ANSWERING, with_settings
from localguide.cli.terminal import show

if TYPE_CHECKING:
    from localguide.settings.options import Settings

_STYLES = {"ok": "", "warning": "yellow", "problem": "red"}


@with_settings(ANSWERING)
def doctor(settings: "Settings") -> None:
    """Say what works, what does not, and how to mend it."""
    from localguide.operations.setup.doctor import diagnose

    findings = diagnose(settings)
    for finding in findings:
        show(f"{finding.state:<9}{finding.name}: {finding.detail}", _STYLES[finding.state])
        if finding.remedy:
            show(f"{'':<9}Remedy: {finding.remedy}")
    if any(finding.state == "problem" for finding in findings):
        raise typer.Exit(1)

"""Having models converted, without importing what that takes."""

import sys
from collections.abc import Callable, Iterable, Sequence
from itertools import zip_longest
from subprocess import DEVNULL, PIPE, Popen

from localguide.providers.hub import local_model
from localguide.providers.runtime.converted import Job, accelerators, read_description

CONVERTING = "Converting models, once"
REPORT = "converted:"
"""Starts the converter's line for each model, which goes on with the fault if there was one."""

_faults: dict[Job, str] = {}
"""Why a conversion left no folder, as on a full disk. Only set-up tries those again in this process."""


def unconverted(jobs: Iterable[Job]) -> list[Job]:
    """Returns the jobs that were never tried. Raises `SetupError` for a model that is not on this machine."""
    untried = (job for job in dict.fromkeys(jobs) if job not in _faults)
    waiting = [job for job in untried if read_description(job.folder()) is None]
    for job in waiting:
        local_model(job.name)
    return waiting


def worth_converting(jobs: Iterable[Job]) -> list[Job]:
    """Returns the jobs for set-up: unconverted, failed, or never tried on this machine's accelerators."""
    described = ((job, read_description(job.folder())) for job in jobs)
    return [
        job for job, it in described if it is None or it.problem or it.accelerators_tried != accelerators()
    ]


def convert(jobs: Sequence[Job], progress: Callable[[str, int, int], None]) -> None:
    """Converts the models in another process, at about 20 seconds each. `problem_of` tells how it went."""
    if not jobs:
        return
    arguments = [part for job in jobs for part in (job.name, job.task)]
    # -P keeps the working folder's files from being imported.
    command = [sys.executable, "-P", "-m", "localguide.providers.runtime.converter", *arguments]
    reports: list[str] = []
    progress(CONVERTING, 0, len(jobs))
    with Popen(command, stdin=DEVNULL, stdout=PIPE, stderr=DEVNULL, text=True, errors="replace") as converter:
        try:
            for line in converter.stdout or ():
                if line.startswith(REPORT):
                    reports.append(line.removeprefix(REPORT).strip())
                    progress(CONVERTING, len(reports), len(jobs))
        except BaseException:
            converter.kill()
            raise
    if len(reports) < len(jobs):
        progress(CONVERTING, len(jobs), len(jobs))
    for job, fault in zip_longest(jobs, reports):
        if read_description(job.folder()) is None:
            _faults[job] = fault or f"the converter ended with code {converter.returncode}"


def problem_of(job: Job) -> str | None:
    """Returns a warning with its cause and remedy, where the model must run on PyTorch."""
    description = read_description(job.folder())
    cause = description.problem if description else _faults.get(job, "it has not been tried")
    return cause and (
        f"{job.name} is not converted ({cause.rstrip('.')}), so it runs on PyTorch, which is slower. "
        "Run `localguide setup` to try again."
    )


def device_of(job: Job) -> str:
    """Returns what a converted model runs on, such as "the CPU" or "CUDA"."""
    description = read_description(job.folder())
    provider = description.accelerator if description else None
    return provider.removesuffix("ExecutionProvider") if provider else "the CPU"


def first_line(error: Exception) -> str:
    """Returns the first line of an error's message, or else the name of its class."""
    return str(error).strip().partition("\n")[0][:200] or type(error).__name__

"""How much this machine can run."""

import os
import platform
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import psutil

_GIB = 2**30
_LEAST_GPU_MIB = 3900

Gpu = Literal["NVIDIA", "Apple"]


@dataclass(frozen=True)
class Machine:
    """The cores, memory and GPU that this process may use."""

    cores: int
    """Logical cores that this process may use."""
    memory_gib: float
    gpu: Gpu | None = None

    @classmethod
    def measure(cls, cgroup: Path = Path("/sys/fs/cgroup")) -> "Machine":
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
        memory = psutil.virtual_memory().total
        # A container sees its host's cores and memory, but may only use its share.
        if len(share := _numbers(cgroup / "cpu.max")) == 2:
            cores = min(cores, max(1, share[0] // share[1]))
        return cls(cores, min([memory, *_numbers(cgroup / "memory.max")]) / _GIB, _gpu())

    def best_profile(self) -> str:
        # A machine sold with 8 GB or 6 GB reports a little less.
        if self.memory_gib >= 7 and (self.gpu or self.cores >= 8):
            return "local"
        if self.memory_gib >= 7 and self.cores >= 4:
            return "medium"
        return "small" if self.memory_gib >= 5 and (self.gpu or self.cores >= 2) else "quote"

    def __str__(self) -> str:
        cores = "1 core" if self.cores == 1 else f"{self.cores} cores"
        gpu = f"an {self.gpu}" if self.gpu else "no"
        return f"{cores}, {self.memory_gib:.0f} GiB of memory and {gpu} GPU"


def _numbers(path: Path) -> list[int]:
    return [int(word) for word in path.read_bytes().split() if word.isdigit()] if path.exists() else []


def _gpu() -> Gpu | None:
    if platform.system() == "Darwin" and platform.machine() == "arm64":
        return "Apple"
    query = ["nvidia-smi", "--query-gpu=memory.total", "--format=csv,noheader,nounits"]
    try:
        sizes = subprocess.run(query, capture_output=True, timeout=10, check=True).stdout.split()
    except (OSError, subprocess.SubprocessError):
        return None
    return "NVIDIA" if any(size.isdigit() and int(size) >= _LEAST_GPU_MIB for size in sizes) else None

"""Returning freed memory to the system."""

import ctypes
import platform
from functools import cache


@cache
def _glibc() -> ctypes.CDLL | None:
    return ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def give_back_memory() -> None:
    """Returns freed memory to the system, since glibc keeps what a model's work has freed until asked."""
    if library := _glibc():
        library.malloc_trim(0)

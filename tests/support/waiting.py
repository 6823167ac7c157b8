"""Waiting for other threads and processes, and skipping a back-off's pause."""

import time

from localguide.support import backoff


def eventually(condition):
    """Returns once `condition()` holds, and fails the test if that takes a minute."""
    ends = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < ends, "The condition never held."
        time.sleep(0.02)


def skipping_clock(monkeypatch):
    """Returns a function that moves every `Backoff`'s clock on by some seconds."""
    skipped = []
    monkeypatch.setattr(backoff, "monotonic", lambda: time.monotonic() + sum(skipped))
    return skipped.append

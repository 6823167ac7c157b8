"""Exponential back-off."""

import math
from time import monotonic


class Backoff:
    """A pause that doubles from `first` to `longest` seconds. It keeps the time, and never sleeps."""

    def __init__(self, first: float, longest: float = math.inf) -> None:
        self._first, self._longest = first, longest
        self._started = -math.inf
        self.seconds = 0.0
        """The length of the current pause. There is none at first."""

    @property
    def elapsed(self) -> float:
        """Seconds since the current pause started."""
        return monotonic() - self._started

    @property
    def is_over(self) -> bool:
        return self.elapsed >= self.seconds

    def start_next(self) -> None:
        """Starts a pause twice as long as the last."""
        self.seconds = min(2 * self.seconds or self._first, self._longest)
        self.restart()

    def restart(self) -> None:
        """Starts the current pause again, at the same length."""
        self._started = monotonic()

    def reset(self) -> None:
        """Ends the pause, and makes the next one the shortest."""
        self.seconds = 0.0

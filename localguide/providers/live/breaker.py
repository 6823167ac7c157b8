"""A circuit breaker: once a service has failed, nobody waits for it until one probe has got through."""

import logging
import threading
from collections.abc import Callable
from time import monotonic
from typing import TypeVar

from localguide.errors import OutOfTimeError, ServiceError
from localguide.providers.deadline import Deadline
from localguide.providers.faults import NothingFoundError
from localguide.support.backoff import Backoff

log = logging.getLogger(__name__)

Result = TypeVar("Result")

FIRST_PAUSE_SECONDS = 30.0
LONGEST_PAUSE_SECONDS = 300.0
FAIR_SECONDS = 0.75
"""A service that was given less time than this has not failed by missing it."""


class Breaker:
    """Refuses calls to a service that has failed, and lets one through after each growing pause."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._lock = threading.Lock()
        self._fault: str | None = None
        self._pause = Backoff(FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS)
        self._probing = False

    @property
    def is_open(self) -> bool:
        """Whether a call made now would be turned away."""
        return self._fault is not None and (self._probing or not self._pause.is_over)

    def check(self) -> None:
        """Raises `ServiceError` if a call made now would be turned away."""
        with self._lock:
            if self.is_open:
                raise ServiceError(self._fault)

    def call(self, request: Callable[[Deadline], Result], deadline: Deadline) -> Result:
        """Makes the request unless the breaker is open, and notes its outcome."""
        with self._lock:
            if self.is_open:
                raise ServiceError(self._fault)
            is_probe = self._fault is not None
            self._probing |= is_probe
        started, given = monotonic(), deadline.remaining()
        try:
            result = request(deadline)
        except NothingFoundError:
            self._close()
            raise
        except ServiceError as error:
            self._open(str(error), is_probe)
            raise
        except OutOfTimeError:
            fault = f"{self._name} did not answer in time. Check the connection."
            # A deadline that ended early was cancelled.
            if FAIR_SECONDS <= given <= monotonic() - started:
                self._open(fault, is_probe)
            raise OutOfTimeError(fault) from None
        else:
            self._close()
            return result
        finally:
            if is_probe:
                with self._lock:
                    self._probing = False

    def _close(self) -> None:
        with self._lock:
            self._fault = None
            self._pause.reset()

    def _open(self, fault: str, is_probe: bool) -> None:
        with self._lock:
            is_news, self._fault = self._fault is None, fault
            if is_news or is_probe:
                self._pause.start_next()
            else:
                self._pause.restart()
        if is_news:
            log.warning("%s", fault)

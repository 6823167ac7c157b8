"""What the clients of the live services share: a time limit, and faults worded for the operator."""

from collections.abc import Callable
from typing import TypeVar

from localguide.errors import ServiceError
from localguide.providers.deadline import Deadline
from localguide.providers.faults import live_cause
from localguide.providers.privacy import keep_local

Result = TypeVar("Result")

REQUEST_SECONDS = 8


class Service:
    """An outside service at an address, whose faults are worded for the operator."""

    name: str
    address_variable: str
    on_refusal = "refused the request. Check whether the network wants you to sign in."
    """What HTTP 401 or 403 means here."""

    def __init__(self, address: str) -> None:
        self.address = address
        keep_local()

    def _attempt(self, request: Callable[[Deadline], Result], deadline: Deadline) -> Result:
        """Makes one request. Raises `OutOfTimeError` where the caller's time ran out, else `ServiceError`."""
        try:
            return request(deadline.within(REQUEST_SECONDS))
        except ServiceError:
            raise
        except Exception as error:
            cause = live_cause(error, self.address_variable, self.on_refusal)
        # Outside the handler, so that the client's own error is not kept: it may quote the key or the query.
        deadline.check()
        raise ServiceError(f"{self.name} {cause}")


def sendable(words: str, longest: int) -> str:
    """Returns the words on one line, cut short, and without half characters, which no client can encode."""
    return " ".join(words.encode(errors="ignore").decode().split())[:longest]

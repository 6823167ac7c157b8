"""A server's faults as causes and remedies. Its own words are dropped: they may quote a key."""

from typing import Literal

from localguide.errors import ServiceError

NOT_THE_SERVICE = "Check the address, and whether the network wants you to sign in."


class NothingFoundError(ServiceError):
    """The service works, but has no answer to this."""


ModelFault = Literal["model_unavailable", "key_rejected", "model_unknown", "model_failed"]


class ModelServerError(ServiceError):
    """A model's server failed. The message is for the operator, and `fault` is what a visitor may be told."""

    def __init__(self, message: str, fault: ModelFault = "model_unavailable") -> None:
        super().__init__(message)
        self.fault = fault


class StatusError(Exception):
    """A reply had another HTTP status than 200."""

    def __init__(self, status: int, body: bytes = b"") -> None:
        super().__init__(status)
        self.status = status
        # Open-Meteo rejects a key with 400.
        self.is_refusal = status in (401, 403) or (status == 400 and b"api key" in body.lower())


class TooLargeError(Exception):
    """A reply passed the size limit."""


def class_names(error: BaseException | None) -> set[str]:
    """Returns the class names of an error and its causes: httpx and httpx2 share names but not classes."""
    if error is None:
        return set()
    return {kind.__name__ for kind in type(error).__mro__} | class_names(error.__cause__)

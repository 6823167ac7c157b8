"""A server's faults as causes and remedies. Its own words are dropped: they may quote a key."""

from localguide.errors import ServiceError

NOT_THE_SERVICE = "Check the address, and whether the network wants you to sign in."


class NothingFoundError(ServiceError):
    """The service works, but has no answer to this."""


class StatusError(Exception):
    """A reply had another HTTP status than 200."""

    def __init__(self, status: int, body: bytes = b"") -> None:
        super().__init__(status)
        self.status = status
        # Open-Meteo rejects a key with 400.
        self.is_refusal = status in (401, 403) or (status == 400 and b"api key" in body.lower())


class TooLargeError(Exception):
    """A reply passed the size limit."""


def kinds(error: BaseException | None) -> set[str]:
    """Returns the class names of an error and its causes: httpx and httpx2 share names but not classes."""
    if error is None:
        return set()
    return {kind.__name__ for kind in type(error).__mro__} | kinds(error.__cause__)


def live_cause(error: Exception, address_variable: str, on_refusal: str) -> str:
    """Returns the cause and remedy that follow a live service's name in a message."""
    check_address = f"Check {address_variable}, and whether the network wants you to sign in."
    if isinstance(error, StatusError):
        if error.is_refusal:
            return on_refusal
        if error.status in (202, 429):
            return "reports a rate limit. Try again later."
        if error.status in (402, 432, 433):
            return "reports a spent quota. Check the plan's credits."
        if error.status >= 500 and error.status != 511:
            return f"is busy or failing (HTTP {error.status}). Try again later."
        return f"sent something other than an answer (HTTP {error.status}). {check_address}"
    found = kinds(error)
    if found & {"OutOfTimeError", "TimeoutError", "TimeoutException"}:
        return "did not answer in time. Check the connection."
    if "ProxyError" in found:
        return "cannot be reached through the proxy. Check HTTPS_PROXY."
    if found & {"TransportError", "RequestError"}:
        return f"cannot be reached. Check the connection, HTTPS_PROXY and {address_variable}."
    if "TooLargeError" in found:
        return f"sent a reply that is too large. {check_address}"
    return f"sent something other than an answer. {check_address}"

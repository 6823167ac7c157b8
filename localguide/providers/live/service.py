"""Calling an outside service: its address, its key, a time limit, and faults worded for the operator."""

from collections.abc import Callable, Mapping
from string import Formatter
from typing import Any, TypeVar
from urllib.parse import quote

from localguide.errors import ServiceError
from localguide.providers import web_client
from localguide.providers.deadline import Deadline
from localguide.providers.faults import NothingFoundError, StatusError, class_names
from localguide.providers.privacy import keep_local
from localguide.providers.protocols import Api
from localguide.settings.options import Settings, variable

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
        keep_local(address)

    def _attempt(self, request: Callable[[Deadline], Result], deadline: Deadline) -> Result:
        """Makes one request. Raises `OutOfTimeError` where the caller's time ran out, else `ServiceError`."""
        try:
            return request(deadline.within(REQUEST_SECONDS))
        except ServiceError:
            raise
        except Exception as error:
            cause = _cause(error, self.address_variable, self.on_refusal)
        # Outside the handler, so that the client's own error is not kept: it may quote the key or the query.
        deadline.check()
        raise ServiceError(f"{self.name} {cause}")


def sendable(words: str, longest: int) -> str:
    """Returns the words on one line, cut short, and without half characters, which no client can encode."""
    return " ".join(words.encode(errors="ignore").decode().split())[:longest]


def _cause(error: Exception, address_variable: str, on_refusal: str) -> str:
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
    found = class_names(error)
    if found & {"OutOfTimeError", "TimeoutError", "TimeoutException"}:
        return "did not answer in time. Check the connection."
    if found & {"ProxyError", "SOCKSError"}:
        return "cannot be reached through the proxy. Check HTTPS_PROXY."
    if found & {"TransportError", "RequestError"}:
        return f"cannot be reached. Check the connection, HTTPS_PROXY and {address_variable}."
    if "TooLargeError" in found:
        return f"sent a reply that is too large. {check_address}"
    return f"sent something other than an answer. {check_address}"


class ApiClient(Service):
    """Sends the requests of every `Api` that has this one's `name`, with no cache or breaker."""

    def __init__(self, api: Api[Any], settings: Settings) -> None:
        key, address = key_in(api.key_variable), settings.address_of(api.name, api.address)
        super().__init__((api.address_with_key or address) if key and address == api.address else address)
        self.name, self.address_variable = api.title, f"LOCALGUIDE_{api.name.upper()}_API"
        self.key_in = {api.key_parameter: key} if key else {}
        if api.key_variable:
            self.on_refusal = f"rejected the key, or wants one. Check {api.key_variable}."

    def get(self, api: Api[Result], parameters: Mapping[str, str], deadline: Deadline) -> Result:
        # No client can encode half a character.
        given = {**api.parameters, **parameters}
        query = {name: text.encode(errors="ignore").decode() for name, text in given.items()}
        fields = {name: query.pop(name) for _, name, _, _ in Formatter().parse(api.path) if name}
        if any(not text.strip(".") for text in fields.values()):
            # These would name another path.
            raise NothingFoundError(f"{self.name} found nothing.")
        escaped = {name: quote(text, safe="") for name, text in fields.items()}
        url = self.address + api.path.format_map(escaped)

        def request(limit: Deadline) -> Result:
            try:
                return api.parse(web_client.get(url, query | self.key_in, limit))
            except StatusError as error:
                if error.status in api.nothing_found:
                    raise NothingFoundError(api.nothing_found[error.status]) from None
                raise

        return self._attempt(request, deadline)


def key_in(name: str | None) -> str:
    """Returns the key in a variable, or "" where there is none."""
    return ((name and variable(name)) or "").strip()

"""Keeping out other sites' pages, which a browser runs with its user's place on the network."""

from starlette.datastructures import Headers
from starlette.types import Scope

from localguide.providers.addresses import is_loopback
from localguide.web.security.access import host_name
from localguide.web.security.refusals import RefusedError


def check_host(scope: Scope, expected: frozenset[str]) -> None:
    """Another site's name can be made to point here."""
    host = Headers(scope=scope).get("host", "")
    arrived_at = scope["server"][0] if scope.get("server") else ""
    name = host_name(host)
    if not name or not (name in expected or name == arrived_at or _is_this_machine(host)):
        message = "This server does not go by that name. Its operator can add one to LOCALGUIDE_HOSTS."
        raise RefusedError(403, message, code="unexpected_host")


def check_origin(scope: Scope) -> None:
    headers = Headers(scope=scope)
    own = {f"{scheme}://{headers['host'].lower()}" for scheme in ("http", "https")}
    is_a_link = (scope["method"], scope["path"], headers.get("sec-fetch-dest")) == ("GET", "/", "document")
    is_embedded = headers.get("sec-fetch-site") in {"cross-site", "same-site"} and not is_a_link
    if is_embedded or not own.issuperset(headers.getlist("origin")):
        raise RefusedError(403, "Another site may not use this server.", code="foreign_origin")


def check_this_machine(scope: Scope) -> None:
    """A proxy brings other machines with it."""
    headers = Headers(scope=scope)
    is_proxied = any(name == "forwarded" or name.startswith("x-forwarded-") for name in headers)
    if is_proxied or not _is_this_machine(headers["host"]):
        message = (
            "This page manages the machine, so it opens only at 127.0.0.1 or localhost, with no proxy. "
            "To serve others, start it with --kiosk or LOCALGUIDE_HOSTS."
        )
        raise RefusedError(403, message, code="this_machine_only")


def _is_this_machine(host: str) -> bool:
    try:
        return is_loopback(f"http://{host}")
    except ValueError:
        return False

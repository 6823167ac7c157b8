"""Who may use the server: the operator's token and host names, and no other site's page."""

import logging
import re
import socket
from dataclasses import dataclass, field

from starlette.datastructures import Headers
from starlette.types import Scope

from localguide.errors import SetupError
from localguide.providers.addresses import is_loopback
from localguide.settings.options import Settings
from localguide.web.security.refusals import FOR_PROGRAMS, RefusedError

log = logging.getLogger(__name__)

_HOST = re.compile(r"(?:([\w-]+(?:\.[\w-]+)*)\.?|\[([0-9a-f:.]+)\])(?::\d{1,5})?", re.ASCII)
# What Docker and Podman call the machine that they run on. No site can own a name under .internal.
_FROM_A_CONTAINER = {"host.docker.internal", "host.containers.internal"}
_HARD_TO_GUESS = 16
_MAKE_ONE = 'Make one with: python -c "import secrets; print(secrets.token_urlsafe())"'


@dataclass(frozen=True)
class Access:
    token: str | None = field(default=None, repr=False)
    hosts: frozenset[str] = frozenset()
    """The names that a `Host` header may give, besides loopback and the address that it arrived at."""
    requests_a_minute: int = 60


def read_access(settings: Settings, host: str, *, on_loopback: bool, public: bool) -> Access:
    """Returns the operator's rules. Raises `SetupError` if the server would be open by mistake."""
    token = _token(settings)
    if not (on_loopback or public or token):
        raise SetupError(
            f"Other machines can reach {host}. Set LOCALGUIDE_TOKEN to a secret that they must give, "
            f"or add --public to let anyone in. {_MAKE_ONE}"
        )
    if public and token:
        log.warning("LOCALGUIDE_TOKEN is set, so it is asked for in spite of --public.")
    machine = socket.gethostname().lower()
    own = {host.lower(), machine, f"{machine.partition('.')[0]}.local"}
    return Access(token, frozenset(own | _listed(settings.hosts)), settings.requests_a_minute)


def host_name(header: str) -> str | None:
    """Returns a `Host` header without its port or brackets, or None where it is no host at all."""
    found = _HOST.fullmatch(header.lower())
    return (found[1] or found[2]) if found else None


def _token(settings: Settings) -> str | None:
    if settings.token is None:
        return None
    token = settings.token.get_secret_value().strip()
    if not re.fullmatch(r"[!-~]{1,500}", token):
        raise SetupError(f"LOCALGUIDE_TOKEN takes up to 500 ASCII characters and no spaces. {_MAKE_ONE}")
    if len(token) < _HARD_TO_GUESS:
        log.warning("LOCALGUIDE_TOKEN is short enough to be guessed. %s", _MAKE_ONE)
    return token


def _listed(hosts: str) -> set[str]:
    names = set()
    for written in hosts.replace(",", " ").split():
        if (name := host_name(written) or host_name(f"[{written}]")) is None:
            raise SetupError(
                f"LOCALGUIDE_HOSTS holds {written!r}. List whole names or addresses, with no scheme or "
                "wildcard, like guide.example.org,192.0.2.7."
            )
        names.add(name)
    return names


def check_host(scope: Scope, expected: frozenset[str]) -> None:
    """Refuses an unexpected `Host`, since another site's name can be made to point here."""
    host = Headers(scope=scope).get("host", "")
    arrived_at = scope["server"][0] if scope.get("server") else ""
    name = host_name(host)
    if not name or not (name in expected or name == arrived_at or _is_this_machine(scope)):
        message = "This server does not go by that name. Its operator can add one to LOCALGUIDE_HOSTS."
        raise RefusedError(403, "unexpected_host", message)


def check_origin(scope: Scope) -> None:
    """Refuses another site's page, which a browser runs from inside its user's network."""
    headers = Headers(scope=scope)
    own = {f"{scheme}://{headers['host'].lower()}" for scheme in ("http", "https")}
    is_a_link = (scope["method"], scope["path"], headers.get("sec-fetch-dest")) == ("GET", "/", "document")
    is_embedded = headers.get("sec-fetch-site") in {"cross-site", "same-site"} and not is_a_link
    if is_embedded or not own.issuperset(headers.getlist("origin")):
        raise RefusedError(403, "foreign_origin", "Another site may not use this server.")


def check_this_machine(scope: Scope) -> None:
    """Refuses all but loopback with no proxy, since a proxy brings other machines with it."""
    headers = Headers(scope=scope)
    is_proxied = any(name == "forwarded" or name.startswith("x-forwarded-") for name in headers)
    if is_proxied or not _is_this_machine(scope):
        message = (
            "This page manages the machine, so it opens only at 127.0.0.1 or localhost, with no proxy. "
            "To serve others, start it with --kiosk or LOCALGUIDE_HOSTS."
        )
        raise RefusedError(403, "this_machine_only", message)


def _is_this_machine(scope: Scope) -> bool:
    host = Headers(scope=scope).get("host", "")
    if host_name(host) in _FROM_A_CONTAINER:
        return bool(scope["path"].startswith(FOR_PROGRAMS))
    try:
        return is_loopback(f"http://{host}")
    except ValueError:
        return False

"""Who may use the server, as the operator has set it."""

import logging
import re
import socket
from dataclasses import dataclass, field

from localguide.errors import SetupError
from localguide.settings.options import Settings

log = logging.getLogger(__name__)

_HOST = re.compile(r"(?:([\w-]+(?:\.[\w-]+)*)\.?|\[([0-9a-f:.]+)\])(?::\d{1,5})?", re.ASCII)
_HARD_TO_GUESS = 16
_MAKE_ONE = 'Make one with: python -c "import secrets; print(secrets.token_urlsafe())"'


@dataclass(frozen=True)
class Access:
    token: str | None = field(default=None, repr=False)
    hosts: frozenset[str] = frozenset()
    """The names that a `Host` header may give, besides loopback and the address that it arrived at."""
    requests_a_minute: int = 60


def read_access(settings: Settings, host: str, *, on_loopback: bool, public: bool) -> Access:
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
    """Without its port or brackets. None where it is no host at all."""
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

"""Who may use the server, as the operator has set it."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Access:
    token: str | None = field(default=None, repr=False)
    hosts: frozenset[str] = frozenset()
    requests_a_minute: int = 60

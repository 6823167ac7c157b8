"""How often each client may do something."""

import math
import time
from collections import OrderedDict, deque
from collections.abc import Callable

from starlette.types import Scope

_MINUTE = 60
_MOST_CLIENTS = 10_000


def client_of(scope: Scope) -> str:
    """The other end of the connection. Any header that names a client is the client's own word."""
    return str(scope["client"][0]) if scope.get("client") else ""


class Rate:
    """So many turns in any minute, all at once if the client likes. For one event loop, so it has no lock."""

    def __init__(self, a_minute: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._a_minute, self._clock = a_minute, clock
        self._turns: OrderedDict[str, deque[float]] = OrderedDict()

    def __len__(self) -> int:
        return len(self._turns)

    def take(self, client: str) -> int:
        """0 where the client has had its turn, else the seconds until it can."""
        now = self._clock()
        turns = self._turns.setdefault(client, deque())
        while turns and turns[0] <= now - _MINUTE:
            turns.popleft()
        if len(turns) >= self._a_minute:
            return max(1, math.ceil(turns[0] + _MINUTE - now))
        turns.append(now)
        self._turns.move_to_end(client)
        while len(self) > _MOST_CLIENTS or next(iter(self._turns.values()))[-1] <= now - _MINUTE:
            self._turns.popitem(last=False)
        return 0

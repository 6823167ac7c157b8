"""Closing the connections that say nothing, so that they cannot use up the process's files."""

import asyncio
from time import monotonic

from uvicorn.protocols.http.h11_impl import H11Protocol

from localguide.web.security.refusals import FOR_PROGRAMS

# Linux allows a process 1,024 files. These two leave a third of them for everything else.
MOST_CONNECTIONS = 500
ACCEPTED_AT_ONCE = 64
SECONDS_FOR_HEADERS = 15
SECONDS_OF_SILENCE = 60


class Connection(H11Protocol):
    """uvicorn's connection, which by itself waits for ever for a first request or the rest of one."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._free_since = self._heard_at = monotonic()
        if len(self.connections) > MOST_CONNECTIONS:
            others = (it for it in self.connections if isinstance(it, Connection) and it is not self)
            least_needed = min(others, key=Connection._claim)
            self.connections.discard(least_needed)
            least_needed.transport.abort()

    def data_received(self, data: bytes) -> None:
        self._heard_at = monotonic()
        super().data_received(data)

    def on_response_complete(self) -> None:
        self._free_since = monotonic()
        super().on_response_complete()

    @property
    def has_request(self) -> bool:
        return self.cycle is not None and not self.cycle.response_complete

    @property
    def is_owed_a_reply(self) -> bool:
        """Whether a program has sent a whole request, and waits."""
        is_whole = self.has_request and not self.cycle.more_body
        return is_whole and self.cycle.scope["path"].startswith(FOR_PROGRAMS)

    def close_if_idle(self) -> None:
        if not self.has_request:
            is_idle = monotonic() - self._free_since > SECONDS_FOR_HEADERS
        else:
            is_idle = self.cycle.more_body and monotonic() - self._heard_at > SECONDS_OF_SILENCE
        # A slow client may still be reading its last response.
        if is_idle and (not self.transport.get_write_buffer_size() or self._has_stopped_reading()):
            self.transport.abort()

    def _has_stopped_reading(self) -> bool:
        return monotonic() - self._free_since > SECONDS_OF_SILENCE

    def _claim(self) -> tuple[bool, bool, float]:
        return self.is_owed_a_reply, self.has_request and not self.cycle.more_body, self._free_since

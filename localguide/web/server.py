"""Listening on a port, and serving an application there until a signal comes."""

import asyncio
import errno
import socket
import time
from contextlib import suppress

import uvicorn
from starlette.types import ASGIApp, Receive, Scope, Send

from localguide.errors import SetupError
from localguide.settings.options import KIOSK_DEADLINE_SECONDS
from localguide.web.connections import ACCEPTED_AT_ONCE, Connection

_GRACE_SECONDS = KIOSK_DEADLINE_SECONDS + 5


def listen(host: str, port: int) -> socket.socket:
    if not host:  # To a socket it would mean every network.
        raise SetupError("--host is empty. Give an address of this machine, such as 127.0.0.1.")
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise SetupError(
                f"Port {port} is in use. Stop the program that uses it, or choose another with --port."
            ) from error
        raise SetupError(f"Cannot listen: {error.strerror}. Choose another --host or --port.") from error


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


class Server(uvicorn.Server):
    """A server that, told to stop, waits for the replies that programs are owed and for nothing else."""

    def __init__(self, app: ASGIApp, grace: float = _GRACE_SECONDS) -> None:
        self._grace = grace
        config = uvicorn.Config(
            _quiet_when_cancelled(app),
            log_config=None,  # Its tracebacks may quote a request, so they go through our own handler.
            log_level="warning",
            access_log=False,
            http=Connection,
            backlog=ACCEPTED_AT_ONCE,
            ws="none",
            # uvicorn would let any program on this machine choose its own address, and so its own rate.
            proxy_headers=False,
            timeout_graceful_shutdown=5,
        )
        super().__init__(config)

    def _connections(self) -> list[Connection]:
        return [it for it in self.server_state.connections if isinstance(it, Connection)]

    async def on_tick(self, counter: int) -> bool:
        for connection in self._connections():
            connection.close_if_idle()
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for server in self.servers:
            server.close()
        ends = time.monotonic() + self._grace
        while self.server_state.connections:
            may_wait = time.monotonic() < ends and not self.force_exit
            for connection in self._connections():
                if may_wait and connection.is_owed_a_reply:
                    connection.shutdown()  # It closes after that reply.
                else:
                    # An open tab holds a connection for ever, and a client that does not read blocks `close`.
                    connection.transport.abort()
            await asyncio.sleep(0.05)
        await super().shutdown(sockets)


def _quiet_when_cancelled(app: ASGIApp) -> ASGIApp:
    """Hides the cancelling of work that outlasts its client, which uvicorn would print as a crash."""

    async def quiet(scope: Scope, receive: Receive, send: Send) -> None:
        with suppress(asyncio.CancelledError):
            await app(scope, receive, send)

    return quiet


def run(app: ASGIApp, listener: socket.socket) -> None:
    Server(app).run([listener])

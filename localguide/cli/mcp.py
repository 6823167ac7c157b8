import _thread
import signal
import threading
from contextlib import ExitStack, suppress
from typing import TYPE_CHECKING

from localguide.cli.guide import open_guide
from localguide.cli.options import ANSWERING, with_settings
from localguide.cli.signals import Terminated
from localguide.cli.terminal import say
from localguide.errors import LocalGuideError

if TYPE_CHECKING:
    from concurrent.futures import Future

    from localguide.assistant import Assistant
    from localguide.settings.options import Settings


@with_settings(ANSWERING)
def mcp(settings: "Settings") -> None:
    """Offer asking, searching and places to an MCP client, over standard input and output."""
    from concurrent.futures import Future

    from localguide.web.mcp.server import build_server

    settings.chosen_profile()  # A mistaken option is reported before the handshake.
    guide: Future[Assistant] = Future()
    server, leaving = build_server(settings, guide), threading.Event()

    def talk() -> None:
        try:
            server.run("stdio")
        finally:
            if not leaving.is_set():
                _thread.interrupt_main(signal.SIGTERM)

    # The models load on the main thread, because only it can be interrupted when the client leaves.
    talking = threading.Thread(target=talk, name="mcp", daemon=True)
    with suppress(Terminated), ExitStack() as stack:
        try:
            talking.start()
            _load(settings, guide, stack)
            talking.join()
        finally:
            leaving.set()


def _load(settings: "Settings", guide: "Future[Assistant]", stack: ExitStack) -> None:
    opened = None
    try:
        opened = stack.enter_context(open_guide(settings))
        opened.prepare()
    except Exception as error:
        say(f"Error: {error if isinstance(error, LocalGuideError) else repr(error)}", "red")
        if opened is None:
            guide.set_exception(error)
            return
    # A guide that could not be prepared tries again at each call, so mending the cause needs no restart.
    guide.set_result(opened)

"""The commands that run a server: `serve` and `mcp`."""

import _thread
import signal
import threading
from concurrent.futures import Future
from contextlib import ExitStack, suppress
from ipaddress import ip_address
from typing import TYPE_CHECKING, Annotated

import typer

from localguide.cli.guide import open_guide
from localguide.cli.options import ANSWERING, with_settings
from localguide.cli.signals import Terminated
from localguide.cli.terminal import say
from localguide.errors import LocalGuideError

if TYPE_CHECKING:
    from localguide.assistant import Assistant
    from localguide.settings.options import Settings


@with_settings(ANSWERING)
def serve(
    settings: "Settings",
    host: Annotated[str, typer.Option(metavar="ADDRESS", help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(metavar="NUMBER", min=0, max=65535, help="0 picks a free one.")] = 7860,
    kiosk: Annotated[
        bool,
        typer.Option("--kiosk", help="For a public screen: an idle reset, no tools and no outgoing links."),
    ] = False,
    public: Annotated[
        bool, typer.Option("--public", help="Let anyone who can reach --host in, with no LOCALGUIDE_TOKEN.")
    ] = False,
) -> None:
    """Serve the chat page, and the API for other programs."""
    from localguide.settings.options import KIOSK_DEADLINE_SECONDS
    from localguide.web.security.access import read_access
    from localguide.web.server import address_of, listen, run

    if kiosk and settings.deadline is None:
        settings = settings.model_copy(update={"deadline": KIOSK_DEADLINE_SECONDS})
    with listen(host, port) as trial:  # A port in use is reported before the wait for the models.
        on_loopback = ip_address(trial.getsockname()[0]).is_loopback
    access = read_access(settings, host, on_loopback=on_loopback, public=public)
    # Other names, or the public, come to loopback only through a proxy.
    is_private = on_loopback and not (public or settings.hosts)
    # Being told to stop is how a service ends, not a failure.
    with suppress(Terminated), open_guide(settings) as guide:
        if kiosk:
            guide.keep_in_memory()
        from localguide.web.site import open_site

        with open_site(guide, with_tools=is_private and not kiosk) as site:
            guide.prepare()
            guide.keep_fresh()
            from localguide.web.app import build_app

            app = build_app(site, kiosk=kiosk, access=access)
            with listen(host, port) as listener:
                say(f"The guide to {guide.city_name} is at {address_of(listener)} (Ctrl-C stops it)")
                run(app, listener)


@with_settings(ANSWERING)
def mcp(settings: "Settings") -> None:
    """Offer answers, search, places, research and plans to an MCP client, on standard input and output."""
    from localguide.web.mcp_server import build_server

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

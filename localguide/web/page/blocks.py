"""The Gradio page: a component for each region, and the events that draw them again."""

from collections.abc import Callable, Iterator
from contextlib import closing

from fastapi import FastAPI
from pydantic import ValidationError

from localguide.providers.privacy import keep_local
from localguide.web.page.conversation import Visit, explained
from localguide.web.page.events import Page
from localguide.web.page.visitor import Action
from localguide.web.page.visits import Bookmark, OpenVisit, Visits
from localguide.web.site import Site

keep_local()

import gradio as gr  # noqa: E402 (it reads the switches above once, on import)
from gradio.state_holder import SessionState, StateHolder  # noqa: E402

# Beyond the slots of admission, so that a visitor past them is told so at once and not queued.
_SPARE_AT_ONCE = 12
_SPARE_THREADS = 24
_VISITORS_WAITING = 64
# The script fills these itself. Gradio would close an open dialog each time that it drew one.
_DIALOG = """<dialog id="dialog" aria-labelledby="dialog-title"></dialog>
<p id="announcer" class="unseen" role="status"></p>"""


def mount_page(app: FastAPI, site: Site, visits: Visits, page: Page) -> None:
    blocks = _build(site, page)
    gr.mount_gradio_app(
        app,
        blocks,
        "/",
        theme=gr.themes.Base(font=[gr.themes.Font("system-ui")], font_mono=[gr.themes.Font("monospace")]),
        footer_links=[],
        run_history=False,
        enable_monitoring=False,
        show_error=False,
        ssr_mode=False,
        mcp_server=False,
        app_kwargs={"openapi_url": None},
    )
    blocks.state_holder.__class__ = _NoState

    def drop_undelivered(ended: OpenVisit) -> None:
        """Gradio keeps what a connection has not read, even once nobody is left to read it."""
        queue = blocks._queue
        for event in list(queue.event_ids_to_events.values()):
            if event.session_hash in ended.connections:
                event.alive = False
        for connection in list(ended.connections):
            # A stream that is still open needs its queue, so that is only emptied.
            if unread := queue.pending_messages_per_session.get(connection):
                unread._queue.clear()

    visits.on_end = drop_undelivered


class _NoState(StateHolder):
    """Gradio's own would keep each connection's last drawings until ten thousand more had come."""

    def __getitem__(self, session_id: str) -> SessionState:
        return SessionState(self.blocks)


def _build(site: Site, page: Page) -> gr.Blocks:
    blocks = gr.Blocks(title="Local guide", analytics_enabled=False)
    with blocks, gr.Column(elem_id="page"):
        components = {region: _component(site, page, region) for region in page.regions}
        for name in page.events:
            getattr(components["bar"], f"do_{name}")(
                _listener(page, name),
                outputs=list(components.values()),
                api_name=name,
                api_visibility="private",
                show_progress="hidden",
                trigger_mode="multiple",
            )
    # Each event has its own slots, so "stop" never waits behind the questions.
    at_once = site.admission.slots + _SPARE_AT_ONCE
    blocks.max_threads = at_once + _SPARE_THREADS
    blocks.queue(api_open=False, max_size=_VISITORS_WAITING, default_concurrency_limit=at_once)
    return blocks


def _component(site: Site, page: Page, region: str) -> gr.HTML:
    # Gradio offers a custom event only if the component's script names it in quotes.
    events = [f"do_{name}" for name in page.events] if region == "bar" else []
    return gr.HTML(
        # This first drawing is kept while the server runs, so it must list no conversation.
        "" if region == "side" else page.regions[region](Visit("", site.first)),
        html_template=_DIALOG if region == "dialog" else "${value}",
        js_on_load=f"localguide.mounted({region!r}, {{ trigger, props, watch }}); // {events}",
        apply_default_css=False,
    )


def _listener(page: Page, name: str) -> Callable[..., Iterator[object]]:
    def listener(event: gr.EventData, request: gr.Request) -> Iterator[object]:
        try:
            action = Action.model_validate(event._data)
            bookmark = Bookmark.model_validate(event._data.get("visit"))
        except ValidationError:
            return
        try:
            with closing(page.handle(name, bookmark, action, str(request.session_hash))) as drawings:
                for html in drawings:
                    yield [html.get(region, gr.skip()) for region in page.regions]
        except Exception as error:  # Gradio would print its message.
            explained(error)

    return listener

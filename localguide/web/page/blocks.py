"""The Gradio page: a component for each region, and the events that draw them again."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from fastapi import FastAPI
from pydantic import ValidationError

from localguide.providers.privacy import keep_local
from localguide.web.page.conversation import Visit, Visits, explained
from localguide.web.page.laptop import Laptop
from localguide.web.page.markup import Markup
from localguide.web.page.visitor import Action, Visitor
from localguide.web.site import Site

keep_local()

import gradio as gr  # noqa: E402 (it reads the switches above once, on import)

Handler = Callable[[Visit, Action], Iterable[None] | None]

# Beyond the slots of admission, so that a visitor past them is told so at once and not queued.
_SPARE_AT_ONCE = 12
_SPARE_THREADS = 24
_VISITORS_WAITING = 64
# The script fills these itself. Gradio would close an open dialog each time that it drew one.
_DIALOG = """<dialog id="dialog" aria-labelledby="dialog-title"></dialog>
<p id="announcer" class="unseen" role="status"></p>"""


def mount_page(app: FastAPI, site: Site, visits: Visits, *, kiosk: bool) -> None:
    gr.mount_gradio_app(
        app,
        _PageBuilder(site, visits, kiosk=kiosk).build(),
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


class _PageBuilder:
    def __init__(self, site: Site, visits: Visits, *, kiosk: bool) -> None:
        self._site, self._visits = site, visits
        self._blocks = gr.Blocks(title="Local guide", analytics_enabled=False)
        markup = Markup(site, kiosk=kiosk)
        visitor, laptop = Visitor(site, markup), site.tools and Laptop(site.tools, site.admission, markup)
        # In the order of the keyboard's focus.
        self._regions: dict[str, Callable[[Visit], str]] = {
            "bar": partial(markup.render, "bar"),
            **({"side": laptop.draw_side} if laptop else {}),
            "talk": partial(markup.render, "talk"),
            **({"guides": laptop.draw_guides, "compare": laptop.draw_compare} if laptop else {}),
            "question_box": partial(markup.render, "question_box"),
            "dialog": lambda visit: visit.dialog,
        }
        # By the name that the script sends: the handler, and the regions that it changes.
        self._events: dict[str, tuple[Handler, str]] = {
            "arrive": (lambda *_: None, "talk side guides compare"),
            "ask": (visitor.ask, "talk side"),
            "reopen": (lambda *_: None, ""),
            "stop": (lambda visit, _: visit.stop(), "talk"),
            "source": (visitor.source, "dialog"),
            "phone": (visitor.phone, "dialog"),
            "vote": (visitor.vote, "talk"),
            "pick": (lambda *_: None, "bar talk question_box compare"),
        }
        if kiosk:
            self._events["leave"] = (lambda visit, _: self._forget(visit.key), "")
        else:
            self._events["clear"] = (lambda visit, _: visit.clear(), "talk side dialog")
        if laptop:
            self._events |= {
                "refresh": (lambda *_: None, "side guides compare"),
                "choose": (laptop.choose, "bar side talk guides compare question_box"),
                "resume": (laptop.resume, "bar side talk guides question_box"),
                "delete": (laptop.delete, "side talk"),
                "index": (laptop.index, "guides"),
                "remove": (laptop.remove, "guides"),
                "compare": (laptop.compare, "compare"),
                "stop_comparing": (lambda visit, _: visit.stop_comparing(), "compare"),
            }

    def build(self) -> gr.Blocks:
        def closed(request: gr.Request) -> None:
            self._forget(str(request.session_hash))

        with self._blocks, gr.Column(elem_id="page"):
            components = {region: self._component(region) for region in self._regions}
            for name, (handler, changed) in self._events.items():
                regions = [region for region in changed.split() if region in components]
                getattr(components["bar"], f"do_{name}")(
                    self._listener(handler, regions),
                    outputs=[components[region] for region in regions],
                    api_name=name,
                    api_visibility="private",
                    show_progress="hidden",
                    trigger_mode="multiple",
                )
            self._blocks.unload(closed)
        # Each event has its own slots, so "stop" never waits behind the questions.
        at_once = self._site.admission.slots + _SPARE_AT_ONCE
        self._blocks.max_threads = at_once + _SPARE_THREADS
        self._blocks.queue(api_open=False, max_size=_VISITORS_WAITING, default_concurrency_limit=at_once)
        return self._blocks

    def _component(self, region: str) -> gr.HTML:
        # Gradio offers a custom event only if the component's script names it in quotes.
        events = [f"do_{name}" for name in self._events] if region == "bar" else []
        return gr.HTML(
            # This first drawing is kept while the server runs, so it must list no conversation.
            "" if region == "side" else self._regions[region](Visit("", self._site.first)),
            html_template=_DIALOG if region == "dialog" else "${value}",
            js_on_load=f"localguide.mounted({region!r}, {{ trigger, props, watch }}); // {events}",
            apply_default_css=False,
        )

    def _listener(self, handler: Handler, regions: list[str]) -> Callable[..., Iterator[object]]:
        def drawn(visit: Visit) -> object:
            html = [self._regions[region](visit) for region in regions]
            return html[0] if len(html) == 1 else html or None

        def listener(event: gr.EventData, request: gr.Request) -> Iterator[object]:
            try:
                action = Action.model_validate(event._data)
            except ValidationError:
                return
            visit = self._visits.of(str(request.session_hash))
            is_known = action.language in visit.context.guide.languages.codes
            visit.language = action.language if is_known else None
            try:
                for _ in handler(visit, action) or ():
                    yield drawn(visit)
                # Gradio ends by sending the last drawing again, so that must be of the visit as it now is.
                yield drawn(visit)
            except Exception as error:  # Gradio would print its message.
                explained(error)

        return listener

    def _forget(self, key: str) -> None:
        self._visits.end(key)
        # Gradio keeps each tab's last drawings until ten thousand more have come.
        sessions = self._blocks.state_holder
        with sessions.lock:
            sessions.session_data.pop(key, None)
            sessions.time_last_used.pop(key, None)

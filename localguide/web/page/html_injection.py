"""Puts our styles and script into Gradio's HTML, so that its own look never shows while it loads."""

import re
from html import escape
from pathlib import Path

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from localguide.web.page.markup import colour_rule
from localguide.web.site import CityContext

STATIC = Path(__file__).with_name("static")
# They name Gradio's site, and would resize the page for a frame that it is never in.
_GRADIOS_OWN = re.compile(
    r'<meta\s+(?:property="og:|name="(?:twitter:|viewport))[^>]*>|<link rel="manifest"[^>]*>'
)


def stylesheet() -> str:
    ours = [(STATIC / f"{name}.css").read_text("utf-8") for name in ("frame", "talk", "plan", "laptop")]
    cards = Path(__file__).with_name("cards.css").read_text("utf-8")
    return "\n".join([f"#page {{\n{cards}}}", *ours])


class HtmlInjection:
    def __init__(self, app: ASGIApp, context: CityContext) -> None:
        self._app = app
        language = context.guide.languages[context.page_settings.language]
        self._language = f'lang="{language.code}" dir="{language.direction}"'
        self._head = (
            '<meta name="viewport" '
            'content="width=device-width, initial-scale=1, interactive-widget=resizes-content">'
            f"<title>{escape(context.page_settings.name or context.guide.city_name)}</title>"
            '<link rel="icon" href="page/icon.svg"><link rel="stylesheet" href="page/style.css">'
            f'<style id="colours">{colour_rule(context.page_settings.colours)}</style>'
            '<script type="module" src="page/page.js"></script>'
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if (scope.get("method"), scope.get("path")) != ("GET", "/"):
            await self._app(scope, receive, send)
            return
        del MutableHeaders(scope=scope)["accept-encoding"]
        messages: list[Message] = []

        async def hold(message: Message) -> None:
            messages.append(message)

        await self._app(scope, receive, hold)
        start = next(message for message in messages if message["type"] == "http.response.start")
        body = self._with_our_head(
            b"".join(message.get("body", b"") for message in messages).decode()
        ).encode()
        MutableHeaders(scope=start)["content-length"] = str(len(body))
        await send(start)
        await send({"type": "http.response.body", "body": body})

    def _with_our_head(self, html: str) -> str:
        html = _GRADIOS_OWN.sub("", html).replace('lang="en"', self._language, 1)
        # Modules run in order, so ours is ready before Gradio's first component.
        return html.replace('<script type="module"', f'{self._head}<script type="module"', 1)

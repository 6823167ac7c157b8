"""A visit as HTML. Jinja escapes every word of a visitor, a guide or a model."""

import re
import secrets
from base64 import b64encode
from collections.abc import Iterator
from functools import partial

from localguide.language.formatting import link_of
from localguide.library.preview import page_picture, passage_around
from localguide.planner.exports import words as plan_words
from localguide.plans import Plan
from localguide.reply import Reply, Source
from localguide.settings.kiosk import Colours, contrast
from localguide.settings.options import LONGEST_QUESTION
from localguide.support.templates import templates_in
from localguide.web.maps.drawing import is_colour
from localguide.web.page import labels, qr
from localguide.web.page.cards import day_map, reply_card
from localguide.web.page.conversation import Exchange, Visit
from localguide.web.page.planner_task import shown_facts
from localguide.web.site import Site

_MARK = re.compile(r" ?\[([1-9][0-9]?)\]")
_SAID_BY_THE_SCRIPT = (
    *("listening", "reading", "heard", "not_heard", "photo_read", "not_read", "what_is_this"),
    *("no_device", "too_large", "no_contact", "interrupted", "thanks"),
    *("locating", "position_refused", "position_unavailable"),
)


def _with_marks(reply: Reply) -> Iterator[tuple[str, str, int | None]]:
    """Yields the text in pieces: words, the punctuation before a citation, and the source's number."""
    start = 0
    text = re.sub(r"(?m)^- ", "• ", reply.text)
    for mark in _MARK.finditer(text):
        if int(mark[1]) <= len(reply.sources):
            piece = text[start : mark.start()]
            words = piece.rstrip(".!?。")
            yield words, piece[len(words) :], int(mark[1])
            start = mark.end()
    yield text[start:], "", None


def _around_answer(words: str, reply: Reply, number: int | None) -> tuple[str, str, str]:
    """Splits a quotation into the words before, in and after those that answer."""
    answer = reply.sources[number - 1].answer if number and reply.status == "quoted" else None
    marked = (answer or "").rstrip(".!?。")
    return words.partition(marked) if marked else (words, "", "")


_templates = templates_in("localguide.web.page", "templates")
_templates.tests["old"] = labels.may_have_changed
_templates.tests["colour"] = is_colour
_templates.globals.update(
    labels=labels,
    link_of=link_of,
    plan_words=plan_words,
    shown_facts=shown_facts,
    with_marks=_with_marks,
    around_answer=_around_answer,
    longest_question=LONGEST_QUESTION,
)


def colour_rule(colours: Colours) -> str:
    """Returns the CSS for an operator's colours. The default ones need none, and follow the system."""
    if colours == Colours():
        return ""
    is_dark = contrast(colours.background, "#ffffff") > contrast(colours.background, "#000000")
    return (
        f":root {{ color-scheme: {'dark' if is_dark else 'light'}; "
        f"--paper: {colours.background}; --ink: {colours.text}; --accent: {colours.accent}; }}"
    )


class Markup:
    """Renders the page's templates for a visit."""

    def __init__(self, site: Site, *, kiosk: bool) -> None:
        self._site, self._kiosk = site, kiosk

    def render(self, template: str, visit: Visit, about: Exchange | None = None, **more: object) -> str:
        """Renders a template. One that is `about` an exchange is in that exchange's language."""
        language, context = visit.language_around(about) if about else visit.page_language, visit.context
        html = _templates.get_template(f"{template}.html.jinja").render(
            visit=visit,
            about=about,
            turn=partial(self.render, "turn", visit),
            kiosk=self._kiosk,
            tools=self._site.tools is not None,
            media_inputs=self._site.media_inputs,
            page_settings=context.page_settings,
            colours=colour_rule(context.page_settings.colours),
            name=context.page_settings.name or context.guide.city_name,
            city_name=context.guide.city_name,
            language=language,
            languages=context.guide.languages,
            say=lambda key, **values: language.say(f"page.{key}", **values),
            script_words={key: language.say(f"page.{key}") for key in _SAID_BY_THE_SCRIPT},
            suggestions=partial(labels.suggested, context.guide, context.page_settings, language),
            card=partial(reply_card, language=language, kiosk=self._kiosk),
            day_map=partial(day_map, language=language, kiosk=self._kiosk),
            **more,
        )
        # Gradio's script would read what follows this as JSON, and put the result back unescaped.
        return html.replace("__i18n__", "&#95;_i18n&#95;_")

    def source(self, visit: Visit, exchange: Exchange, source: Source) -> str:
        context = exchange.context
        picture = page_picture(context.guide.settings.guides_folder, source)
        passage = "", source.quote, ""
        if not picture:  # A picture shows the surrounding text already.
            passage = passage_around(context.guide.live_index.library(), source)
        return self.dialog(
            visit, exchange, source=source, passage=passage, picture=b64encode(picture or b"").decode()
        )

    def qr_code(self, visit: Visit, exchange: Exchange, found: Reply | Plan) -> str:
        language = visit.language_around(exchange)
        code = qr.plan_qr(found, language) if isinstance(found, Plan) else qr.answer_qr(found, language)
        return self.dialog(visit, exchange, code=code)

    def dialog(self, visit: Visit, about: Exchange | None = None, **content: object) -> str:
        """Renders the dialog. With no content, it says that the conversation has ended."""
        return self.render("dialog", visit, about, stamp=secrets.token_hex(4), **{"source": None} | content)

"""The page's regions and events: which visit an event is for, what it does, and what is drawn again."""

import secrets
import time
from collections.abc import Callable, Generator, Iterable, Iterator
from functools import partial

from localguide.web.page.compare import Comparison
from localguide.web.page.conversation import Visit
from localguide.web.page.guides import Guides
from localguide.web.page.jobs import SECONDS_BETWEEN_DRAWINGS, finish_unwatched
from localguide.web.page.laptop import Laptop
from localguide.web.page.markup import Markup
from localguide.web.page.visitor import Action, Visitor
from localguide.web.page.visits import Bookmark, OpenVisit, Visits
from localguide.web.site import Site

Handler = Callable[[Visit, Action], Iterable[None] | None]

_VIEWS = "side talk guides compare"
# These go on drawing for as long as there is work, whichever connection or tab began it.
_FOLLOWING = {"arrive", "refresh", "choose", "resume", "start_city", "remove", "add_link", "refresh_links"}
_OUT_OF_DATE = "The page was showing another city or profile, so nothing was done."


def _nothing(visit: Visit, action: Action) -> None:
    """The handler of an event that only has the page drawn."""


class Page:
    def __init__(self, site: Site, visits: Visits, *, kiosk: bool) -> None:
        self._visits = visits
        self._markup = markup = Markup(site, kiosk=kiosk)
        visitor, tools = Visitor(site, markup), site.tools
        self.guides = guides = Guides(tools, markup) if tools else None
        self._laptop = laptop = Laptop(tools, guides, markup) if tools and guides else None
        comparison = Comparison(tools, site.admission, markup) if tools else None
        # In the order of the keyboard's focus.
        self.regions: dict[str, Callable[[Visit], str]] = {
            "bar": partial(markup.render, "bar"),
            **({"side": laptop.draw} if laptop else {}),
            "talk": self._draw_talk,
            **({"guides": guides.draw, "compare": comparison.draw} if guides and comparison else {}),
            "question_box": partial(markup.render, "question_box"),
            "dialog": lambda visit: visit.dialog,
            "bookmark": self._draw_bookmark,
        }
        # By the name that the script sends: the handler, and the regions that it changes.
        self.events: dict[str, tuple[Handler, str]] = {
            "arrive": (_nothing, f"bar {_VIEWS} question_box"),
            "refresh": (_nothing, _VIEWS),
            "reopen": (_nothing, ""),
            "ask": (visitor.ask, "talk side"),
            "stop": (lambda visit, _: visit.stop(), "talk"),
            "source": (visitor.source, "dialog"),
            "phone": (visitor.phone, "dialog"),
            "vote": (visitor.vote, "talk"),
            "pick": (_nothing, "bar talk question_box compare"),
        }
        if not kiosk:
            self.events["clear"] = (lambda visit, _: visit.clear(), "talk side dialog")
        if laptop and guides and comparison:
            self.events |= {
                "choose": (laptop.choose, _VIEWS),
                "start_city": (laptop.start_city, _VIEWS),
                "resume": (laptop.resume, _VIEWS),
                "delete": (laptop.delete, "side talk"),
                "remove": (guides.remove, _VIEWS),
                "add_link": (guides.add_link, _VIEWS),
                "refresh_links": (guides.refresh_links, _VIEWS),
                "compare": (comparison.compare, "compare"),
                "stop_comparing": (lambda visit, _: visit.stop_comparing(), "compare"),
            }

    def handle(
        self, name: str, bookmark: Bookmark, action: Action, connection: str = ""
    ) -> Generator[dict[str, str], None, None]:
        """Yields the HTML of each region that changes. Closing the generator does not stop the work."""
        opened = self._visit_for(bookmark)
        opened.connections.add(connection)
        visit, (handler, changed) = opened.visit, self.events[name]
        is_known = action.language in visit.context.guide.languages.codes
        visit.language = action.language if is_known else None
        if not bookmark.fits(visit.context) and handler is not _nothing:
            handler = _nothing
            if _OUT_OF_DATE not in visit.choosing.problems:
                visit.choosing.problems.append(_OUT_OF_DATE)
        is_stale = False

        def drawn() -> dict[str, str]:
            nonlocal is_stale
            context = visit.context
            # No region may go on showing a city that the visit has left.
            is_stale |= not bookmark.fits(context)
            wanted = [*changed.split(), "bookmark", *(self.events["arrive"][1].split() if is_stale else ())]
            html = {region: draw(visit) for region, draw in self.regions.items() if region in wanted}
            return html if visit.context is context else drawn()

        steps = iter(handler(visit, action) or ())
        try:
            for _ in steps:
                yield drawn()
        except BaseException:
            finish_unwatched(steps)
            raise
        if name in _FOLLOWING:
            for _ in self._follow(opened):
                yield drawn()
        # Gradio ends by sending the last drawing again, so that must be of the visit as it now is.
        yield drawn()

    def _visit_for(self, bookmark: Bookmark) -> OpenVisit:
        opened = self._visits.heard_from(bookmark.key)
        with opened.opening:
            if opened.is_new:
                if self._laptop:
                    self._laptop.restore(opened.visit, bookmark)
                opened.visit.has_lost_turns = bookmark.has_turns and not opened.visit.exchanges
                opened.is_new = False
        return opened

    def _follow(self, opened: OpenVisit) -> Iterator[None]:
        opened.follower = follower = object()
        while opened.follower is follower and self._is_working(opened.visit):
            yield
            time.sleep(SECONDS_BETWEEN_DRAWINGS)
        if self._laptop:
            self._laptop.renew(opened.visit)

    def _is_working(self, visit: Visit) -> bool:
        is_asking = any(it.outcome == "pending" for it in (*visit.exchanges, *visit.compared))
        is_indexing = self.guides and self.guides.under_way
        return bool(is_asking or is_indexing or visit.choosing.task or visit.comparing.task)

    def _draw_talk(self, visit: Visit) -> str:
        is_blank = visit.context.is_empty and not visit.exchanges
        return self._markup.render("empty_city" if is_blank else "talk", visit)

    def _draw_bookmark(self, visit: Visit) -> str:
        return self._markup.render("bookmark", visit, stamp=secrets.token_hex(4))

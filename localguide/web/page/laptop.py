"""The laptop's side bar: the city, the profile and earlier conversations."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import UTC, datetime

from babel.dates import format_timedelta

from localguide.errors import InputError, LocalGuideError
from localguide.library.index.indexing import Progress
from localguide.operations.guide_files import start_city
from localguide.web.page import history
from localguide.web.page.conversation import Visit, Work, explained
from localguide.web.page.guides import Guides
from localguide.web.page.jobs import run_job
from localguide.web.page.markup import Markup
from localguide.web.page.visitor import Action
from localguide.web.page.visits import Bookmark
from localguide.web.site import LaptopTools

_LISTED_CONVERSATIONS = 100


def _ago(moment: datetime) -> str:
    age = moment - datetime.now(UTC)
    return "just now" if age.total_seconds() > -60 else format_timedelta(age, add_direction=True, locale="en")


def _choosing(visit: Visit, task: str, job: Callable[[Progress], object]) -> Iterator[None]:
    visit.choosing = Work()
    return run_job(visit.choosing, task, job)


class Laptop:
    """The side bar's drawing and its event handlers."""

    def __init__(self, tools: LaptopTools, guides: Guides, markup: Markup) -> None:
        self._tools, self._guides, self._markup = tools, guides, markup

    def draw(self, visit: Visit) -> str:
        try:
            earlier = self._tools.conversations.recent()[:_LISTED_CONVERSATIONS]
        except LocalGuideError as error:
            earlier, visit.choosing.problems = [], [str(error)]
        return self._markup.render(
            "side",
            visit,
            earlier=earlier,
            cities={city: city.replace("-", " ").title() for city in self._tools.guides.cities()},
            profiles=self._tools.profile_labels(),
            indexing=self._guides.under_way,
            ago=_ago,
        )

    def choose(self, visit: Visit, action: Action) -> Iterator[None]:
        def change(progress: Progress) -> None:
            visit.move_to(self._tools.context(action.city, action.profile, progress))

        return _choosing(visit, "Opening", change)

    def start_city(self, visit: Visit, action: Action) -> Iterator[None]:
        def start(progress: Progress) -> None:
            city = start_city(visit.context.guide.settings, action.name)
            visit.move_to(self._tools.context(city, visit.context.profile, progress))

        return _choosing(visit, "Opening", start)

    def resume(self, visit: Visit, action: Action) -> Iterator[None]:
        return _choosing(visit, "Opening", lambda progress: self._reopen(visit, action.name, progress))

    def delete(self, visit: Visit, action: Action) -> Iterator[None]:
        if visit.stored_as == action.name:
            visit.clear()
        conversations = self._tools.conversations
        return _choosing(
            visit, "Deleting", lambda _: history.delete(conversations, action.name, visit.context)
        )

    def restore(self, visit: Visit, bookmark: Bookmark) -> None:
        """Opens what a page was showing before the server lost its visit, as far as that can be done."""
        try:
            if not bookmark.fits(visit.context):
                visit.move_to(self._tools.context(bookmark.city, bookmark.profile))
            if bookmark.conversation:
                self._reopen(visit, bookmark.conversation)
        except Exception as error:
            visit.choosing.problems = [f"The page could not be opened as it was. {explained(error)}"]

    def renew(self, visit: Visit) -> None:
        """Takes up the city as indexing has left it, since it may have moved or be empty no longer."""
        context = visit.context
        if context.city not in self._guides.under_way:
            with suppress(LocalGuideError):  # The next question shows it.
                visit.renew(self._tools.context(context.city, context.profile))

    def _reopen(self, visit: Visit, id: str, progress: Progress | None = None) -> None:
        conversations = self._tools.conversations
        summary = next((it for it in conversations.recent() if it.id == id), None)
        if summary is None:
            raise InputError("That conversation has been deleted.")
        # The profile stays: reading an old conversation must not start sending questions to a cloud.
        context = self._tools.context(summary.city, visit.context.profile, progress)
        history.reopen(conversations, visit, id, context)

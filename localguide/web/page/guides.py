"""The laptop's view of a city's guides: listing, adding and removing them."""

from collections.abc import Callable, Iterable

from localguide.errors import LocalGuideError
from localguide.library.index.indexing import Progress
from localguide.operations.guide_files import guide_records, list_guides, remove_guide
from localguide.operations.links.adding import Outcome, add_link, refresh_links
from localguide.operations.links.saved import saved_links
from localguide.web.page.conversation import Visit, Work
from localguide.web.page.jobs import start_job
from localguide.web.page.markup import Markup
from localguide.web.page.visitor import Action
from localguide.web.site import CityContext, LaptopTools


class Guides:
    """Indexing belongs to its city, so every tab sees it, whichever started it."""

    def __init__(self, tools: LaptopTools, markup: Markup) -> None:
        self._tools, self._markup = tools, markup
        self._indexing: dict[str, Work] = {}

    @property
    def under_way(self) -> dict[str, Work]:
        """The indexing that has not ended, by city."""
        return {city: work for city, work in list(self._indexing.items()) if work.task}

    def draw(self, visit: Visit) -> str:
        settings, work = visit.context.guide.settings, self._indexing.get(visit.context.city, Work())
        try:
            records = guide_records(settings)
            files = {name: records.get(name) for name in list_guides(settings)}
            links = {it.location: it for it in saved_links(settings.guides_folder)}
        except LocalGuideError as error:
            files, links, work = {}, {}, Work(problems=[str(error)])
        # What concerns a listed file is said beside it.
        beside = {f"{name}: {text}" for name, it in files.items() if it for text in it.problems + it.notes}
        return self._markup.render(
            "guides",
            visit,
            files=files,
            links=links,
            work=work,
            beside=beside,
            is_online=settings.web_policy != "off",
        )

    def remove(self, visit: Visit, action: Action) -> None:
        context = visit.context
        self.index(context, Work(), lambda: remove_guide(context.guide.settings, action.name))

    def add_link(self, visit: Visit, action: Action) -> None:
        settings = visit.context.guide.settings
        self._fetch(visit.context, lambda: [add_link(settings, action.name, public_only=True)])

    def refresh_links(self, visit: Visit, action: Action) -> None:
        self._fetch(visit.context, lambda: refresh_links(visit.context.guide.settings, public_only=True))

    def _fetch(self, context: CityContext, outcomes: Callable[[], Iterable[Outcome]]) -> None:
        work = Work()

        def job(progress: Progress) -> None:
            for outcome in outcomes():
                (work.problems if outcome.problem else work.outcomes).append(str(outcome))
            if work.outcomes:
                progress("Reading", 0, 0)
                has_failures = bool(work.problems)
                self._reindex(context, work, progress)
                if has_failures:
                    work.result = "Not everything could be fetched."

        self._indexing[context.city] = work
        start_job(work, "Fetching", job)

    def index(self, context: CityContext, work: Work, change: Callable[[], None] = lambda: None) -> None:
        """Starts to make a change and index the city. `work` may hold an upload's refusals already."""

        def job(progress: Progress) -> None:
            change()
            self._reindex(context, work, progress)

        self._indexing[context.city] = work
        start_job(work, "Reading", job)

    def _reindex(self, context: CityContext, work: Work, progress: Progress) -> None:
        report = self._tools.guides.reindex(context.city, context.profile, progress)
        work.problems += report.problems
        work.notes += report.notes
        state = "Not everything could be read." if report.problems else f"Up to date. Guides: {report.files}."
        work.result = f"{state} Passages: {report.passages}."

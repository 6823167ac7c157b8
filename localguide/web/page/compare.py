"""Two profiles' answers to one question, side by side."""

from collections.abc import Iterator

from localguide.library.index.indexing import Progress
from localguide.reply import Reply
from localguide.web.page.conversation import Exchange, Visit, Work
from localguide.web.page.jobs import run_job
from localguide.web.page.markup import Markup
from localguide.web.page.visitor import Action
from localguide.web.security.limits import Admission
from localguide.web.site import LaptopTools


def _cost(exchange: Exchange, reply: Reply) -> str:
    usage = reply.usage
    dollars = exchange.context.guide.profile.chat_cost(usage.prompt_tokens, usage.completion_tokens)
    return f"${dollars:.5f}" if dollars else "$0"


class Comparison:
    def __init__(self, tools: LaptopTools, admission: Admission, markup: Markup) -> None:
        self._tools, self._admission, self._markup = tools, admission, markup

    def draw(self, visit: Visit) -> str:
        profiles, own = self._tools.profile_labels(), visit.context.profile
        pair = visit.pair or (own, next((name for name in profiles if name != own), own))
        return self._markup.render("compare", visit, profiles=profiles, pair=pair, cost=_cost)

    def compare(self, visit: Visit, action: Action) -> Iterator[None]:
        """Asks two profiles one question, in turn, since two at once would slow each other down."""
        visit.stop_comparing()
        city, language, work = visit.context.city, visit.language, Work()
        visit.comparing, visit.compared, visit.pair = work, [], (action.profile, action.other)
        exchanges: list[Exchange] = []

        def open_both(progress: Progress) -> None:
            contexts = [self._tools.context(city, name, progress) for name in (action.profile, action.other)]
            exchanges.extend(Exchange(action.question, context, is_timed=True) for context in contexts)

        yield from run_job(work, "Opening", open_both)
        if visit.comparing is not work:
            return
        visit.compared = exchanges
        for exchange in exchanges:
            yield
            if not exchange.ending:
                yield from exchange.answer(self._admission, [], language)

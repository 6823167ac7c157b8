"""What an exchange asks of the planner: a plan, a change to one, or a place's fact sheet."""

import threading
from collections.abc import Generator, Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from localguide.language.catalog import Language
from localguide.pipeline.inputs import Here
from localguide.planner.exports.text import Citations
from localguide.planner.exports.words import distinct_facts, field_name, value_of
from localguide.planner.replies import plan_reply
from localguide.planner.wishes.changes import Change
from localguide.plans import Fact, FactSheet, Plan, Progress, Stop
from localguide.reply import Reply, Source
from localguide.settings.profiles import Profile

if TYPE_CHECKING:
    from localguide.assistant import Assistant

_ON_THE_TIMELINE = ("what_it_is", "hours", "closed_days", "price")


def shown_facts(stop: Stop) -> dict[str, Fact]:
    facts = distinct_facts(stop)
    return {name: facts[name] for name in _ON_THE_TIMELINE if name in facts}


@dataclass
class PlannerTask:
    words: str = ""
    """A place or a request."""
    change: str | Change | None = None
    """To the draft. None approves it."""
    is_research: bool = False
    draft_id: str | None = None
    """Of the plan that is to be changed or approved."""
    plan: Plan | None = None
    sheet: FactSheet | None = None
    progress: list[str] = field(default_factory=list)
    is_replaced: bool = False
    _is_forgotten: bool = False

    @property
    def sources(self) -> list[Source]:
        if self.sheet:
            return _sources_of(self.sheet.fields.values())
        stops = [stop for day in self.plan.days for stop in day.stops] if self.plan else []
        cited = (it for stop in stops for it in [*stop.sources[:1], *_sources_of(shown_facts(stop).values())])
        return list(dict.fromkeys(cited))

    @property
    def stop_names(self) -> list[str]:
        return [stop.name for day in self.plan.days for stop in day.stops] if self.plan else []

    @property
    def takes_changes(self) -> bool:
        return bool(self.plan and self.plan.id and self.plan.status != "final")

    def is_meant_by(self, message: str, guide: "Assistant") -> bool:
        """Returns whether a message changes or approves this task's draft."""
        # Another message may have taken the draft while this one was read.
        return bool(self.plan and guide.is_for_draft(message, self.plan) and self.takes_changes)

    def hand_on(self, change: str | Change | None) -> "PlannerTask":
        """The plan moves to the foot of the conversation, and stands there even if the change fails."""
        plan, self.plan, self.draft_id, self.is_replaced = self.plan, None, None, True
        return PlannerTask(change=change, draft_id=plan.id if plan else None, plan=plan)

    def run(
        self, guide: "Assistant", language: str | None, stop: threading.Event, here: Here
    ) -> Generator[Progress | Reply, None, None]:
        """The reply is the same in words, for the history and the stored conversation."""
        if self.is_research:
            self.sheet = yield from guide.research(self.words, language=language, stop=stop)
            yield _sheet_reply(self.sheet, guide.profile, guide.languages[self.sheet.language])
            return
        try:
            if self.draft_id:
                plan = yield from guide.resume_plan(self.draft_id, self.change, stop=stop, here=here)
            else:
                plan = yield from guide.plan(self.words, language=language, pause=True, stop=stop, here=here)
            self.plan = plan
        finally:
            # The visitor may have left, or stopped a first draft, just as its checkpoint was written.
            if self._is_forgotten or (stop.is_set() and not self.draft_id):
                self.forget(guide)
                self.plan = None
        yield plan_reply(plan, guide.profile, guide.languages)

    def forget(self, guide: "Assistant") -> None:
        self._is_forgotten = True
        if id := self.draft_id or (self.plan and self.plan.id):
            guide.forget_plan(id)


def _sources_of(facts: Iterable[Fact]) -> list[Source]:
    return list(dict.fromkeys(source for fact in facts for source in fact.sources))


def _sheet_reply(sheet: FactSheet, profile: Profile, language: Language) -> Reply:
    citations, missing = Citations(with_quotes=True), language.say("fact.not_found")
    lines = [
        f"- {field_name(name, language)}: "
        + (missing if fact.value is None else citations.cited(value_of(fact), fact.sources))
        for name, fact in sheet.fields.items()
    ]
    return Reply(
        status="answered" if citations.sources else "not_found",
        text="\n".join([sheet.place, *lines]),
        language=sheet.language,
        route="guides",
        profile=profile.name,
        model=profile.chat.model if profile.chat else None,
        notices=sheet.notices,
        sources=citations.sources,
        seconds=sheet.seconds,
    )

"""A plan as the reply to a question in the chat."""

import time
from collections.abc import Generator
from itertools import chain

from localguide.language.catalog import Languages
from localguide.pipeline.state import Run
from localguide.planner.exports.text import as_text
from localguide.planner.running import Planned
from localguide.plans import Plan
from localguide.reply import Event, Reply, Step
from localguide.settings.profiles import Profile
from localguide.support.generators import Drain


def plan_reply(plan: Plan, profile: Profile, languages: Languages) -> Reply:
    text, sources = as_text(plan, languages[plan.language]) if plan.days else (plan.notices[0].text, [])
    return Reply(
        status="answered" if plan.days else "not_found",
        text=text,
        language=plan.language,
        visitor_language=plan.language,
        route="guides",
        profile=profile.name,
        model=profile.chat.model if profile.chat else None,
        notices=plan.notices if plan.days else plan.notices[1:],
        sources=sources,
        seconds=plan.seconds,
    )


def as_events(planned: Planned, run: Run, language: str | None) -> Generator[Event, None, None]:
    """Yields a `Step` as each ends, and then the reply. `language` is the visitor's, where that is known."""
    steps: list[Step] = []
    node, began = "read", time.perf_counter()
    with Drain(planned) as progress:
        for following in chain((each.node for each in progress), [""]):
            if following != node:
                steps.append(Step(node=node, seconds=round(time.perf_counter() - began, 3)))
                node, began = following, time.perf_counter()
                yield steps[-1]
    reply = plan_reply(progress.result, run.profile, run.languages)
    yield reply.model_copy(
        update={"steps": steps, "usage": run.model.usage, "visitor_language": language or reply.language}
    )

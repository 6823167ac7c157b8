"""Put a price from the evidence into the visitor's currency, or multiply it for their party."""

from localguide.pipeline.freshness import is_old
from localguide.pipeline.state import Run, State
from localguide.pipeline.understanding.request import wish_of
from localguide.tools.prices import price_in


def convert(state: State, run: Run) -> State:
    best, wish = state["finding"].evidence[0], wish_of(state["request"])
    assert wish is not None
    is_current = not (best.passage.date and is_old(best.passage.date))
    with run.tool_context(state["language"]) as context:
        worked_out = price_in(
            wish,
            best.sentence or best.text,
            best.answer,
            run.languages.of_text(best.passage.language),
            context,
            convert=is_current,
        )
    return {"conversion": worked_out} if worked_out else {}

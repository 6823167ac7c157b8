"""Word the question another way, once, after the guides gave nothing. After a photograph, ask the guides."""

from localguide.pipeline.judges import judges_of
from localguide.pipeline.state import Run, State
from localguide.pipeline.understanding.request import GuideQuestion, PhotoQuestion, wish_of


def rewrite(state: State, run: Run) -> State:
    request = state["request"]
    other = None if isinstance(request, PhotoQuestion) else judges_of(run).reword(request.query)
    return {"rewritten": True, "request": GuideQuestion(other or request.query, wish_of(request))}

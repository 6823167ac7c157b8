"""The step for a question with a photograph: is it about the text, about a sight, or about neither?"""

from localguide.language.folding import words
from localguide.pipeline.inputs import about
from localguide.pipeline.photograph import asks_to_read_out, read_out
from localguide.pipeline.recognition import asks_what_it_is, guess, introduction, recognised
from localguide.pipeline.state import Run, State
from localguide.pipeline.steps.routing import translate
from localguide.pipeline.understanding.followups import names_its_subject
from localguide.pipeline.understanding.request import Emergency, GuideQuestion, ToolRequest
from localguide.tools.direct_reply import DirectReply

# Windows and bricks are read as a few short words.
_LEAST_WORDS, _LEAST_LETTERS = 3, 4


def recognise(state: State, run: Run) -> State:
    """Names the sight or guesses at it. A question about a named sight goes on as a follow-up."""
    photo, question, request = state["photo"], state["question"], state["request"]
    lines, description, language = photo.lines, photo.description, run.languages[state["language"]]
    is_identifying = asks_what_it_is(question)
    has_text = sum(len(it) >= _LEAST_LETTERS for it in words(" ".join(lines))) >= _LEAST_WORDS
    has_text = has_text or (bool(lines) and not description)
    if not is_identifying and (
        isinstance(request, Emergency | ToolRequest)
        or has_text
        or (lines and asks_to_read_out(question))
        or names_its_subject(request.query, run)
    ):
        return {}

    def replying(reply: DirectReply) -> State:
        return {"direct_reply": reply, "route": "guides", "request": GuideQuestion(request.query)}

    if found := recognised(description, lines, photo.taken_at, language, run):
        if is_identifying:
            return replying(introduction(found, language, run))
        asked: State = {**state, "history": [about(found.place.name)], "photo_lines": []}
        return {**asked, **translate(asked, run), "recognition": (found.place.named, found.notice)}
    if has_text:
        return replying(read_out(lines, state["language"], run))
    if lines and not is_identifying:
        return {}
    if run.safety.is_hateful(description):
        return replying(DirectReply("blocked", language.say("reply.blocked"), language.code))
    return replying(guess(description, lines, language, run))

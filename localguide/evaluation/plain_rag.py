"""The baseline: the three nearest passages, one call, and no checks."""

import re
import time
from collections.abc import Sequence

from localguide.library.documents import Passage
from localguide.pipeline.model import NoAnswerError
from localguide.pipeline.state import Run
from localguide.providers.protocols import Prompt
from localguide.reply import Notice, Reply, Status

_PASSAGES = 3
_MOST_TOKENS = 150
_INSTRUCTIONS = (
    "You are a travel guide. Answer the tourist's question briefly, in the tourist's language, only from the "
    'passages. If the passages do not hold the answer, reply with just these English words: "I don\'t know."'
)
# Models refuse in their own words too, and scoring that as a wrong answer would be unfair.
_REFUSAL = re.compile(
    r"(?i)\bI (?:do not|don['’]t) (?:know|have)\b"
    r"|\bI (?:cannot|can['’]t|could not|couldn['’]t) (?:find|answer)"
    r"|\b(?:passages?|text|context)\b[^.]{0,20} (?:do|does)(?: not|n['’]t) "
    r"(?:say|hold|mention|contain|provide|specify|give|state|include)"
    r"|\bnot (?:mentioned|specified|provided|stated|given) in the\b|\bthere is no (?:information|mention)\b"
)


def ask_plainly(question: str, history: Sequence[str], run: Run) -> Reply:
    """Answers with one model call on the nearest passages, and checks nothing."""
    started = time.perf_counter()
    nearest = run.library.by_meaning(" ".join([*history[-1:], question]))[:_PASSAGES]
    passages = [run.library.passages[row] for row, _ in nearest]
    while len(passages) > 1 and not run.model.fits(_prompt(question, history, passages)):
        passages.pop()
    status: Status
    notices = []
    try:
        text = "".join(run.model.stream(_prompt(question, history, passages)))
        text = re.sub(r"<think>.*?</think>", "", text, flags=re.DOTALL).strip()
        status = "not_found" if not text or _REFUSAL.search(re.split(r"(?<=\.)\s", text)[0]) else "answered"
    except NoAnswerError as error:
        # The one status that is right for no kind of question.
        text, status = "", "blocked"
        notices = [Notice(code=error.reason, text="The model gave no answer in time.")]
    seconds = round(time.perf_counter() - started, 3)
    return Reply(
        status=status,
        text=text,
        language=run.language_of(text, [question]) if text else "en",
        route="guides",
        profile=run.profile.name,
        model=run.profile.chat.model if run.profile.chat else None,
        notices=notices,
        sources=[passage.cite(passage.text) for passage in passages] if status == "answered" else [],
        usage=run.model.usage,
        seconds=seconds,
    )


def _prompt(question: str, history: Sequence[str], passages: Sequence[Passage]) -> Prompt:
    lines = [
        *(f"Passage: {passage.headed_text}" for passage in passages),
        *(f"Earlier question: {earlier}" for earlier in history[-2:]),
        f"Question: {question}",
    ]
    return Prompt(_INSTRUCTIONS, "\n\n".join(lines), _MOST_TOKENS)

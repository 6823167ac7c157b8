"""Right, wrong or missed, and the figures that sum up many replies."""

import re
from collections.abc import Iterable, Sequence
from statistics import median
from typing import Literal, Self

from pydantic import BaseModel
from scipy.stats import binomtest

from localguide.evaluation.questions import Question
from localguide.language.folding import fold
from localguide.reply import Reply

Outcome = Literal["right", "wrong", "missed"]

GROUPS = {
    "english": "English guide questions",
    "other_languages": "Other languages",
    "followup": "Follow-ups",
    "unanswerable": "Unanswerable",
    "live": "Live",
    "chat": "Chat",
}
_CHARACTERS_READ = 500
_ANSWERS = ("answered", "quoted")
_RIGHT_STATUS = {"unanswerable": "not_found", "live": "unavailable", "chat": "chat"}


def holds_answer(text: str, answers: Iterable[str]) -> bool:
    """Returns whether the text holds one of the answers whole, in any case, accents or script of digits."""
    plain = _plain(re.sub(r"\[\d+\]", " ", text))
    return any(
        re.search(rf"(?<![a-z0-9]){re.escape(_plain(answer))}(?![a-z0-9])", plain) for answer in answers
    )


def _plain(text: str) -> str:
    return " ".join(fold(text).split())


class MeasuredReply(BaseModel):
    """A reply, and what was measured while it was made."""

    reply: Reply
    seconds_to_evidence: float | None = None
    embedding_tokens: int = 0
    cost: float = 0.0
    peak_memory_mb: int = 0


class Scored(MeasuredReply):
    """An answer with its outcome."""

    outcome: Outcome
    cited_holds_answer: bool | None
    """None where the question has no answer or the reply gave none."""
    stale: bool | None
    """None where the question names no outdated value."""


class Proportion(BaseModel):
    """A share, with its 95% Wilson interval. Of nothing there is no share."""

    count: int
    of: int
    share: float | None = None
    low: float | None = None
    high: float | None = None

    @classmethod
    def among(cls, cases: Iterable[bool | None]) -> Self:
        known = [case for case in cases if case is not None]
        count, total = sum(known), len(known)
        if not total:
            return cls(count=0, of=0)
        interval = binomtest(count, total).proportion_ci(method="wilson")
        share, low, high = (abs(round(float(x), 4)) for x in (count / total, *interval))
        return cls(count=count, of=total, share=share, low=low, high=high)


class Summary(BaseModel):
    """The figures of a set of scored replies."""

    questions: int
    right: Proportion
    wrong: Proportion
    missed: Proportion
    answered_of_right: Proportion
    cited_holds_answer: Proportion
    stale: Proportion
    in_visitors_language: Proportion
    out_of_time: Proportion
    median_characters: float | None
    """Of the replies that give an answer."""
    median_seconds: float
    slowest_seconds: float
    median_seconds_to_evidence: float | None
    llm_calls: int
    prompt_tokens: int
    completion_tokens: int
    embedding_tokens: int
    cost: float


def group_of(question: Question) -> str:
    """Returns the question's key in `GROUPS`."""
    if question.kind != "guide":
        return question.kind
    return "english" if question.lang == "en" else "other_languages"


def score(question: Question, answer: MeasuredReply) -> Scored:
    """Marks an answer as right, wrong or missed."""
    reply = answer.reply
    gave_answer, opening = reply.status in _ANSWERS, reply.text[:_CHARACTERS_READ]
    if question.is_answerable:
        is_right = gave_answer and holds_answer(opening, question.answers)
    elif question.kind == "live" and reply.route == "tool":
        # The clock needs no link.
        is_right = reply.status in {"answered", "unavailable"}
    else:
        is_right = reply.status == _RIGHT_STATUS[question.kind]
    cited = (f"{source.title}: {source.section or ''}. {source.quote}" for source in reply.sources)
    is_cited = any(holds_answer(text, question.answers) for text in cited)
    is_stale = gave_answer and not is_right and holds_answer(opening, question.stale)
    return Scored(
        **dict(answer),
        outcome="right" if is_right else "wrong" if gave_answer else "missed",
        cited_holds_answer=is_cited if gave_answer and question.is_answerable else None,
        stale=is_stale if question.stale else None,
    )


def summarize(pairs: Sequence[tuple[Question, Scored]]) -> Summary:
    rows = [row for _, row in pairs]
    replies = [row.reply for row in rows]
    return Summary(
        questions=len(rows),
        right=Proportion.among(row.outcome == "right" for row in rows),
        wrong=Proportion.among(row.outcome == "wrong" for row in rows),
        missed=Proportion.among(row.outcome == "missed" for row in rows),
        answered_of_right=Proportion.among(
            row.reply.status == "answered"
            for question, row in pairs
            if question.is_answerable and row.outcome == "right"
        ),
        cited_holds_answer=Proportion.among(row.cited_holds_answer for row in rows),
        stale=Proportion.among(row.stale for row in rows),
        in_visitors_language=Proportion.among(row.reply.language == question.lang for question, row in pairs),
        out_of_time=Proportion.among(
            any(n.code == "out_of_time" for n in reply.notices) for reply in replies
        ),
        median_characters=_median(len(reply.text) for reply in replies if reply.status in _ANSWERS),
        median_seconds=round(median(reply.seconds for reply in replies), 3),
        slowest_seconds=max(reply.seconds for reply in replies),
        median_seconds_to_evidence=_median(row.seconds_to_evidence for row in rows),
        llm_calls=sum(reply.usage.llm_calls for reply in replies),
        prompt_tokens=sum(reply.usage.prompt_tokens for reply in replies),
        completion_tokens=sum(reply.usage.completion_tokens for reply in replies),
        embedding_tokens=sum(row.embedding_tokens for row in rows),
        cost=round(sum(row.cost for row in rows), 8),
    )


def _median(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return round(median(known), 3) if known else None

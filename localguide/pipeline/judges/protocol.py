"""The decisions that the graph's steps leave to a judge."""

from collections.abc import Sequence
from typing import Literal, Protocol

from localguide.library.documents import Passage
from localguide.pipeline.findings import Excerpt, Finding, Statement, Verdict
from localguide.pipeline.understanding.classifier import Chances
from localguide.pipeline.understanding.query import Query

Destination = Literal["guides", "live", "chat"]


class Judges(Protocol):
    checks_each_sentence: bool
    """Whether a draft's sentences may be shown as they come."""

    def translates(self, query: Query) -> bool:
        """Whether the question is worth a call to put it into English."""

    def route(self, query: Query, typed: Query, chances: Chances) -> tuple[Destination, float]:
        """Where it goes, and how surely. The guides get a look first unless that is 1.

        `typed` is the visitor's own words, and `chances` are the router's for them.
        """

    def grade(self, query: Query, passages: Sequence[Passage], room: int) -> Finding:
        """`room` is how long a quotation may be."""

    def may_reword(self, query: Query) -> bool: ...

    def reword(self, query: Query) -> Query | None: ...

    def wants_reading(self, finding: Finding) -> bool:
        """Whether the chat model should read the best passages, to answer or decline."""

    def wants_writing(self, finding: Finding) -> bool:
        """Whether the chat model should put the evidence into a sentence."""

    def support(self, sentence: str, evidence: Sequence[Excerpt], query: Query) -> Excerpt | None:
        """The excerpt that a sentence of the draft rests on."""

    def check(self, draft: Sequence[Statement], finding: Finding) -> Verdict: ...

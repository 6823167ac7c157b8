"""The classic graph's judges: the chat model is asked at every step, and an unreadable verdict is a fail."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import cast

from localguide.language.figures import numbers
from localguide.library.documents import Passage
from localguide.pipeline.evidence.ranking import rank, reranker_for
from localguide.pipeline.findings import Excerpt, Finding, Statement, Verdict
from localguide.pipeline.freshness import is_newer
from localguide.pipeline.judges.encoder import EncoderJudges
from localguide.pipeline.judges.protocol import Destination
from localguide.pipeline.names import capitalised_terms
from localguide.pipeline.state import Run
from localguide.pipeline.understanding.classifier import Chances
from localguide.pipeline.understanding.intents import chance_of_live
from localguide.pipeline.understanding.query import Query
from localguide.pipeline.writing import prompts
from localguide.pipeline.writing.drafts import by_overlap, notes
from localguide.pipeline.writing.verdicts import ask_verdict

_PASSAGES_GRADED = 4
# One to write and three to check.
_CALLS_KEPT_BACK = 4
# A small model calls nearly every question live, which would send them all off the machine.
_CONCEIVABLE = 0.1


@dataclass
class ModelJudges:
    run: Run
    checks_each_sentence: bool = False

    def translates(self, query: Query) -> bool:
        return True

    def route(self, query: Query, typed: Query, chances: Chances) -> tuple[Destination, float]:
        choice = ask_verdict(self.run.model, prompts.routing(query.text))
        if choice is None or (choice == "live" and chance_of_live(chances) < _CONCEIVABLE):
            return EncoderJudges(self.run).route(query, typed, chances)
        return cast(Destination, choice), 1.0

    def grade(self, query: Query, passages: Sequence[Passage], room: int) -> Finding:
        model = self.run.model
        is_foreign = query.original is not None or query.language != "en"
        affordable = max(0, min(_PASSAGES_GRADED, model.calls_left - _CALLS_KEPT_BACK - is_foreign))
        relevant = [
            found.passage
            for found in rank(query, passages, self.run)[:affordable]
            if ask_verdict(model, prompts.relevance(query.text, found.passage.headed_text)) == "yes"
        ]
        if not relevant and model.absence:
            return EncoderJudges(self.run).grade(query, passages, room)
        if query.figure in {"price", "hours"}:
            relevant = [it for it in relevant if not any(is_newer(other.date, it.date) for other in relevant)]
        return Finding(query, [self._best_part(query, it) for it in relevant[: max(2, query.items)]])

    def _best_part(self, query: Query, passage: Passage) -> Excerpt:
        """From the best sentence on, so that a quotation leads with it."""
        scores = reranker_for(query, [passage], self.run).score(query.text, passage.sentences)
        best = 0 if query.wants_overview else scores.index(max(scores))
        return Excerpt(passage, " ".join(passage.sentences[best : best + 3]), 1.0)

    def may_reword(self, query: Query) -> bool:
        return True

    def reword(self, query: Query) -> Query | None:
        if plain := EncoderJudges(self.run).reword(query):
            return plain
        text = self.run.model.complete(prompts.rewriting(query.text))
        # A rewrite that drops a name would find an answer about somewhere else.
        keeps_names = text and capitalised_terms(query.text) <= capitalised_terms(f"- {text}")
        return replace(query, text=text) if text and keeps_names else None

    def wants_reading(self, finding: Finding) -> bool:
        return False

    def wants_writing(self, finding: Finding) -> bool:
        return True

    def support(self, sentence: str, evidence: Sequence[Excerpt], query: Query) -> Excerpt | None:
        return by_overlap(sentence, evidence)[0]

    def check(self, draft: Sequence[Statement], finding: Finding) -> Verdict:
        model, text = self.run.model, " ".join(statement.text for statement in draft)
        if ask_verdict(model, prompts.safety(text)) != "harmless":
            # A model that has gone away gave no verdict at all, and the quotation is still safe to show.
            return "ungrounded" if model.absence else "hateful"
        supports = notes(dict.fromkeys(statement.support for statement in draft))
        passed = (
            numbers(text) <= numbers(" ".join(supports))
            and ask_verdict(model, prompts.grounding(supports, text)) == "yes"
            and ask_verdict(model, prompts.usefulness(finding.query.text, text)) == "yes"
        )
        return "passed" if passed else "ungrounded"

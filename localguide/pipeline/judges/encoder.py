"""The default judges: small models, which take a fraction of a second."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from localguide.library.documents import Passage
from localguide.pipeline.evidence.answerability import asks_yes_or_no
from localguide.pipeline.evidence.facts import find_fact
from localguide.pipeline.evidence.overviews import evidence_for_open_question
from localguide.pipeline.findings import Excerpt, Finding, Statement, Verdict
from localguide.pipeline.judges.protocol import Destination
from localguide.pipeline.state import Run
from localguide.pipeline.understanding.classifier import Chances
from localguide.pipeline.understanding.intents import SMALL_TALK, chance_of_live
from localguide.pipeline.understanding.query import Query
from localguide.pipeline.understanding.usual_questions import in_usual_words
from localguide.pipeline.writing.drafts import as_shown, by_overlap, gives_the_answer, is_supported, is_whole

# With a word such as "today", less than a majority will do: a guidebook's answer would be a wrong one.
_LIVE, _LIVE_WITH_A_CUE = 0.55, 0.2
# Evidence with this confidence outweighs the router, however sure that is.
_SURE_ENOUGH = 0.8
_SMALL_TALK, _SURELY_SMALL_TALK = 0.5, 0.9


@dataclass
class EncoderJudges:
    run: Run
    checks_each_sentence: bool = True

    def translates(self, query: Query) -> bool:
        run = self.run
        is_foreign = query.language not in {"en", run.library.language}
        chat = run.profile.chat
        is_known = run.model.speaks(query.language) or (
            chat is not None and query.language in chat.understands
        )
        return is_foreign and is_known and not run.intents.is_small_talk(query.text)

    def route(self, query: Query, typed: Query, chances: Chances) -> tuple[Destination, float]:
        about_now, small_talk = typed.asks("now"), chances.of(*SMALL_TALK)
        live, timeless = chance_of_live(chances), typed.figure in {"length", "year"}
        if not timeless and live > (_LIVE_WITH_A_CUE if about_now else _LIVE):
            return "live", 1.0 if about_now and live > _LIVE else min(live, _SURE_ENOUGH)
        if small_talk > _SMALL_TALK:
            return "chat", 1.0 if small_talk > _SURELY_SMALL_TALK else min(small_talk, _SURE_ENOUGH)
        return "guides", 1.0

    def grade(self, query: Query, passages: Sequence[Passage], room: int) -> Finding:
        # What looks like a wish for ideas may have one answer: "My bag is gone, what do I do?"
        if query.is_open and (evidence := evidence_for_open_question(query, passages, self.run, room)):
            return Finding(query, evidence)
        return find_fact(replace(query, is_plain=True), passages, self.run, room)

    def may_reword(self, query: Query) -> bool:
        return self.reword(query) is not None

    def reword(self, query: Query) -> Query | None:
        """A follow-up alone or with all its context, a usual question, or a place under its other name."""
        if query.alone:
            return replace(query, text=query.alone, subject=None, alone=None)
        if usual := in_usual_words(query, self.run):
            return usual
        if query.in_context:
            return replace(query, text=query.in_context, in_context=None)
        for name in self.run.names.asked_in(query):
            if name.others and name.written in query.text:
                return replace(query, text=query.text.replace(name.written, name.others[0]))
        return None

    def wants_reading(self, finding: Finding) -> bool:
        chat = self.run.profile.chat
        if (
            chat is None
            or self.run.model.absence
            or not finding.nearest
            or not _is_english(finding.nearest[:1])
        ):
            return False
        is_sure = bool(finding.evidence) and finding.confidence >= chat.reading.sure
        return not is_sure and finding.confidence >= chat.reading.least_support

    def wants_writing(self, finding: Finding) -> bool:
        chat, query = self.run.profile.chat, finding.query
        checkable = query.language == "en" and _is_english(finding.evidence)
        return checkable and chat is not None and (chat.rewords or asks_yes_or_no(query.core))

    def support(self, sentence: str, evidence: Sequence[Excerpt], query: Query) -> Excerpt | None:
        return next(
            (
                excerpt
                for excerpt in by_overlap(sentence, evidence)[:2]
                if is_whole(as_shown(sentence, excerpt).text, excerpt.short, query)
                and is_supported(sentence, excerpt.short, query, self.run)
            ),
            None,
        )

    def check(self, draft: Sequence[Statement], finding: Finding) -> Verdict:
        """Safety and grounding were checked sentence by sentence. This is whether it answers."""
        return "passed" if self._answers(draft, finding) else "ungrounded"

    def _answers(self, draft: Sequence[Statement], finding: Finding) -> bool:
        query, first = finding.query, draft[0]
        if query.wants_list:
            return len({it.support for it in draft}) >= min(query.items, len(finding.evidence))
        if query.wants_overview:
            return len({it.text for it in draft}) == len(draft)
        return first.support == finding.evidence[0] and gives_the_answer(first, query, self.run)


def _is_english(excerpts: Sequence[Excerpt]) -> bool:
    """The encoders can check a draft against English only."""
    return all(excerpt.passage.language == "en" for excerpt in excerpts)

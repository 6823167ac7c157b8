"""Papers on a topic, as arXiv's search lists them. Nothing is said of what they hold or are worth."""

import re
from collections.abc import Sequence

from localguide.language.catalog import Language, shipped_languages
from localguide.language.cues import cues, cues_or_english
from localguide.language.folding import fold_aligned
from localguide.language.formatting import as_of, plain_line
from localguide.providers.live.arxiv import ARXIV, Paper, search_parameters
from localguide.reply import Notice, Source
from localguide.tools.base import ToolContext, ToolQuestion
from localguide.tools.direct_reply import DirectReply
from localguide.tools.topics import Topic, topic_of

_CITATION = re.compile(r"\[(\d+)\]")


class Papers:
    name = "papers"
    # Titles are strangers' words, which must not reach a model that chooses tools.
    description = ""

    def read(self, question: ToolQuestion, previous: Topic | None) -> Topic | None:
        written, language = question.text.original, question.language
        if question.is_certain or not cues("papers", language.code).hears("asks", written):
            return None
        topic = topic_of(written, language, question)
        if topic == Topic() or (not topic.names and _refers_back(question)):
            earlier = topic_of(question.earlier_subject(), shipped_languages()["en"], question)
            return Topic(earlier.names, (*earlier.words, *topic.words), topic.left_out)
        return topic

    def answer(self, request: Topic, context: ToolContext) -> DirectReply:
        language, phrases = context.language, list(dict.fromkeys([*request.names, *request.words]))
        # One word, or the city's name, says too little of a topic that could not be translated.
        is_vague = len(phrases) == 1 and set(request.names) <= {context.city.name}
        if not phrases or (request.left_out and is_vague):
            text = language.say("papers.in_english" if request.left_out else "papers.which_topic")
            return DirectReply("not_found", text, language.code)
        blocked = DirectReply("blocked", language.say("reply.blocked"), language.code)
        # The reply repeats these words.
        if context.is_hateful(" ".join([*phrases, *request.left_out])):
            return blocked
        fetched = context.services.fetch(ARXIV, search_parameters(phrases), context.deadline)
        notices = []
        if request.left_out:
            notices.append(language.notice("papers.words_left_out", words=_listed(request.left_out)))
        if fetched.stale:
            notices.append(Notice(code="cached", text=as_of(fetched.at, context.now, language)))
        if not fetched.value:
            text = language.say("papers.none", words=_listed(phrases))
            return DirectReply("not_found", text, language.code, notices=notices)
        sources = [
            _source(paper, language)
            for paper in fetched.value
            if not (context.is_hateful(paper.title) or context.is_hateful(", ".join(paper.authors)))
        ]
        if not sources:
            return blocked
        lines = [f"- {it.quote} {it.location} [{mark}]" for mark, it in enumerate(sources, 1)]
        heading = language.say("papers.heading", words=_listed(phrases))
        text = "\n".join([heading, *lines, "", language.say("papers.unchecked")])
        return DirectReply("answered", text, language.code, sources, notices)


TOOL = Papers()


def _refers_back(question: ToolQuestion) -> bool:
    """Returns whether an "it" means something said earlier. That of "Venice and its floods" does not."""
    written, language = question.text.original, question.language
    pronoun = cues_or_english("question", language.code)["refers_back"].search(fold_aligned(written))
    if pronoun is None:
        return False
    return not any(it[0].isupper() for it in topic_of(written[: pronoun.start()], language, question).words)


def _listed(phrases: Sequence[str]) -> str:
    return ", ".join(f"“{plain_line(phrase)}”" for phrase in phrases)


def _source(paper: Paper, language: Language) -> Source:
    authors = ", ".join(paper.authors)
    if paper.has_more_authors:
        authors = language.say("papers.and_others", authors=authors)
    # A "[2]" in a title would pass for one of our citations.
    title, authors = (_CITATION.sub(r"(\1)", it) for it in (paper.title, authors))
    quote = f"“{title}”, {authors} ({paper.year})."
    return Source(title=title, location=paper.address, section=ARXIV.title, date=str(paper.year), quote=quote)

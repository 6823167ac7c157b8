"""Ask the web. Only the question and the city's name leave the machine."""

import logging
import re
from dataclasses import replace
from datetime import datetime

from localguide.errors import ServiceError
from localguide.language.folding import fold
from localguide.library.chunking import cut_passages
from localguide.library.documents import Block, Document, Passage
from localguide.pipeline.state import Run, State
from localguide.pipeline.understanding.query import Query

log = logging.getLogger(__name__)

# A model cannot act on a page, and its draft is checked against it. This keeps orders out of quotations too.
_ADDRESSES_A_MODEL = re.compile(
    r"\b(?:ignore|disregard|forget)\b.{0,40}\b(?:instructions?|prompts?|rules|above|notes)\b|"
    r"\b(?:system|assistant|user)\s*(?:prompt|message)?:|<\|\w+\|>|\b(?:ai|llm|language model|chatbot)s?\b"
    r".{0,40}\b(?:must|should|say|reply|answer|tell)\b|\btell (?:the )?(?:user|tourist|visitor)s?\b"
)


def web_search(state: State, run: Run) -> State:
    query = state["request"].query
    passages, cached_at = search_the_web(query, run)
    return {"searched": True, "passages": {query: passages}, "searched_at": cached_at}


def search_the_web(query: Query, run: Run) -> tuple[list[Passage], datetime | None]:
    """The results as passages, and when they were fetched if they are old ones from the cache."""
    text = query.text if fold(run.city.name) in fold(query.text) else f"{query.text} {run.city.name}"
    try:
        with run.service_budget.spending() as deadline:
            fetched = run.services.search(text, deadline)
    except ServiceError as error:
        log.info("%s", error)
        return [], None
    passages = [
        replace(passage, sentences=sentences)
        for result in fetched.value
        # An encyclopaedia's strike or storm is not today's.
        if not (result.timeless and query.asks("now")) and not _ADDRESSES_A_MODEL.search(fold(result.title))
        for passage in cut_passages(Document([Block(result.text)]), result.url, result.title or result.url)
        if (sentences := tuple(s for s in passage.sentences if not _ADDRESSES_A_MODEL.search(fold(s))))
    ]
    return passages, fetched.at if fetched.stale else None

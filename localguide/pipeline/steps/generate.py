"""Have the chat model write the answer, checking each sentence before anyone sees it."""

from collections.abc import Iterable, Iterator
from contextlib import closing

from langgraph.config import get_stream_writer

from localguide.language.sentences import split_sentences
from localguide.pipeline.evidence.answerability import asks_yes_or_no
from localguide.pipeline.findings import Excerpt, Finding, Statement
from localguide.pipeline.judges import judges_of
from localguide.pipeline.model import NoAnswerError
from localguide.pipeline.state import Run, State
from localguide.pipeline.writing import prompts
from localguide.pipeline.writing.drafts import as_shown, cleaned, notes, with_its_verdict
from localguide.providers.protocols import Prompt
from localguide.reply import Draft


class _CutShortError(Exception):
    """The token cap or the server ended the text within a sentence."""


def generate(state: State, run: Run) -> State:
    finding, judges = state["finding"], judges_of(run)
    query = finding.query
    prompt, evidence = _fit(finding, run)
    update: State = {"trimmed": len(evidence) < len(finding.evidence), "draft_language": "en"}
    # A yes or a no is not known to be right until `check` has seen it.
    is_shown = judges.checks_each_sentence and state["language"] == "en" and not asks_yes_or_no(query.core)
    draft: list[Statement] = []
    try:
        with closing(run.model.stream(prompt)) as pieces:
            for sentence in with_its_verdict(_sentences(pieces, run)):
                if run.safety.is_hateful(sentence):
                    return update | {"verdict": "hateful"}
                support = None if prompts.is_refusal(sentence) else judges.support(sentence, evidence, query)
                if support is None:
                    return update | {"verdict": "ungrounded"}
                draft.append(as_shown(sentence, support))
                if is_shown:
                    get_stream_writer()(Draft(text=draft[-1].text))
                if len(draft) == query.items:
                    break
    except NoAnswerError:
        return update
    except _CutShortError:
        return update | {"verdict": "ungrounded"}
    return update | {"draft": draft, "is_shown": is_shown} if draft else update | {"verdict": "ungrounded"}


def _fit(finding: Finding, run: Run) -> tuple[Prompt, list[Excerpt]]:
    """The weakest evidence is left out until the prompt fits."""
    query, evidence = finding.query, list(finding.evidence)
    while True:
        # Asked for more sentences than the evidence has, a model invents the rest.
        sentences = min(query.items, sum(len(split_sentences(excerpt.text)) for excerpt in evidence))
        prompt = prompts.answer(
            query.text, notes(it.short for it in evidence), sentences, asks_yes_or_no(query.core)
        )
        if len(evidence) == 1 or run.model.fits(prompt):
            return prompt, evidence
        evidence.pop()


def _sentences(pieces: Iterable[str], run: Run) -> Iterator[str]:
    """Each sentence once it is whole."""
    pending = ""
    for piece in pieces:
        pending += piece
        *lines, pending = pending.split("\n")
        *whole, rest = split_sentences(pending) or [""]
        pending = pending[pending.rindex(rest) :] if whole else pending
        yield from filter(None, map(cleaned, [*(s for line in lines for s in split_sentences(line)), *whole]))
    if last := cleaned(pending):
        if not run.model.finished:
            raise _CutShortError
        yield last

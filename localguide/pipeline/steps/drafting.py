"""The steps in which the chat model reads, writes or translates, each with the checks on what it wrote."""

import re
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import replace

from localguide.language.folding import fold, terms
from localguide.language.sentences import split_sentences
from localguide.library.vocabulary import is_english
from localguide.pipeline.evidence.answerability import asks_yes_or_no
from localguide.pipeline.findings import Statement
from localguide.pipeline.judges import judges_of
from localguide.pipeline.model import NoAnswerError
from localguide.pipeline.names import capitalised_terms
from localguide.pipeline.state import Run, State, emit
from localguide.pipeline.steps.searching import show
from localguide.pipeline.writing import prompts
from localguide.pipeline.writing.drafts import as_shown, cleaned, fitting_prompt, with_its_verdict
from localguide.pipeline.writing.reading import ask_for_opinion, excerpts_to_read
from localguide.pipeline.writing.translating import faithful_translation
from localguide.reply import Draft


def read(state: State, run: Run) -> State:
    """Has the chat model read the best passages where the encoders are unsure, and answer or decline."""
    assert run.profile.chat is not None
    finding, reading = state["finding"], run.profile.chat.reading
    update = State(has_read=True)
    excerpts = excerpts_to_read(finding, reading, run)
    if not finding.evidence and not show([excerpts[0].short], state, run):
        return update
    if (opinion := ask_for_opinion(finding, excerpts, run)) is None:
        return update
    if opinion.doubt > reading.most_doubt:
        return update | {"finding": replace(finding, evidence=[], overruled=None)}
    answer, source = opinion.answer, opinion.source
    if not (answer and source) or source.confidence < reading.least_support:
        return update | {"verdict": "ungrounded"}
    is_new = all(source.sentence != shown.sentence for shown in finding.evidence or excerpts[:1])
    if run.safety.is_hateful(answer) or not show([source], state, run, is_new):
        return update | {"verdict": "hateful"}
    update["finding"] = replace(finding, evidence=[source])
    update["route"] = "web" if state.get("searched") else "guides"
    if not opinion.is_sound:
        # The model has pointed to the place, and the guide's own words are the reply.
        return update | {"verdict": "ungrounded"}
    if state["language"] == "en":
        emit(Draft(text=answer))
    return update | {"draft": [Statement(answer, source)], "draft_language": "en", "verdict": "passed"}


class _CutShortError(Exception):
    """The token cap or the server ended the text within a sentence."""


def generate(state: State, run: Run) -> State:
    """Has the chat model write the answer, and checks each sentence before anyone sees it."""
    finding, judges = state["finding"], judges_of(run)
    query = finding.query
    prompt, evidence = fitting_prompt(query, finding.evidence, run, is_for_a_draft=True)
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
                    emit(Draft(text=draft[-1].text))
                if len(draft) == query.items:
                    break
    except NoAnswerError:
        return update
    except _CutShortError:
        return update | {"verdict": "ungrounded"}
    return update | {"draft": draft, "is_shown": is_shown} if draft else update | {"verdict": "ungrounded"}


def _sentences(pieces: Iterable[str], run: Run) -> Iterator[str]:
    """Yields each sentence of a stream once it is whole."""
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


def check(state: State, run: Run) -> State:
    """Gives the last verdict on a draft: not hateful, grounded, and an answer to the question."""
    verdict = judges_of(run).check(state["draft"], state["finding"])
    if verdict == "passed" and state["language"] == "en" and not state["is_shown"]:
        emit(*(Draft(text=statement.text) for statement in state["draft"]))
    return {"verdict": verdict}


def localize(state: State, run: Run) -> State:
    """Puts a checked draft, or else the guide's own words, into the visitor's language."""
    language = state["language"]
    if state.get("verdict") == "passed":
        draft = state["draft"]
    else:
        draft = [Statement(it.short.text, it) for it in state["finding"].evidence]
    translated = faithful_translation("\n".join(statement.text for statement in draft), language, run) or ""
    lines = [line.strip() for line in translated.splitlines() if line.strip()]
    if len(lines) != len(draft) or not all(map(_names_survive, (s.text for s in draft), lines)):
        return {}
    if any(run.safety.is_hateful(sentence) for line in lines for sentence in split_sentences(line)):
        return {"verdict": "hateful"}
    if any(_sentences_in(line) > _sentences_in(it.text) for line, it in zip(lines, draft, strict=True)):
        return {}
    emit(*(Draft(text=line) for line in lines))
    in_their_words = [Statement(line, it.support) for line, it in zip(lines, draft, strict=True)]
    return {"draft": in_their_words, "draft_language": language, "verdict": "passed"}


def _sentences_in(line: str) -> int:
    """Counts sentences, since an added one barely moves the embedding. An ordinal's stop ends none."""
    return sum(not re.search(r"(?:^|\s)\w{1,2}\.$", part) for part in split_sentences(line)[:-1]) + 1


def _names_survive(english: str, translated: str) -> bool:
    """Returns whether a translation keeps the local names. Another script respells them all."""
    if not all(letter.isascii() for letter in fold(translated) if letter.isalpha()):
        return True
    endings = ("", "e", "y", "s")
    local = {it for it in capitalised_terms(english) if not any(is_english(it + end) for end in endings)}
    kept = " ".join(terms(translated))
    return all(name[:4] in kept or name[1:5] in kept for name in local)

"""Asking each column every question. Columns take turns, so that none slows another."""

import sys
import time
from collections.abc import Sequence
from contextlib import closing
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path

from localguide.errors import LocalGuideError
from localguide.evaluation.columns import Column
from localguide.evaluation.journal import Journal, fingerprint
from localguide.evaluation.metering import CapReachedError, MeteredAssistant, SpendingCap, dollars
from localguide.evaluation.plain_rag import ask_plainly
from localguide.evaluation.questions import Question, read_questions
from localguide.evaluation.results import ColumnResult, Ending, Results, score_column
from localguide.evaluation.scoring import Answer
from localguide.library.city import read_city
from localguide.library.index.indexing import Progress
from localguide.reply import Evidence, Reply
from localguide.settings.options import Settings


def compare(
    settings: Settings, file: Path, columns: Sequence[Column], cap: float | None, progress: Progress
) -> Results:
    """Asks each column the file's questions, carrying on from a stopped run, and scores the replies."""
    questions, city = read_questions(file), read_city(settings.guides_folder)
    sources = fingerprint(settings.guides_folder)
    journals = [Journal(settings, file, column, sources) for column in columns]
    spending = SpendingCap(cap, spent=sum(journal.spent for journal in journals))
    results = [
        _run_column(settings, column, questions, journal, spending, progress)
        for column, journal in zip(columns, journals, strict=True)
    ]
    # A journal that outlived its run would be a cache of replies.
    if all(result.state == "complete" for result in results):
        for journal in journals:
            journal.discard()
    peaks = [row.peak_memory_mb for result in results for row in result.replies if row]
    return Results(
        localguide=version("localguide"),
        finished=datetime.now(UTC).isoformat(timespec="seconds"),
        city=city.name,
        questions_file=file.name,
        peak_memory_mb=max([_peak_memory_mb(), *peaks]),
        columns=results,
        questions=questions,
    )


def _run_column(
    settings: Settings,
    column: Column,
    questions: Sequence[Question],
    journal: Journal,
    spending: SpendingCap,
    progress: Progress,
) -> ColumnResult:
    answers = [journal.earlier_answer(question) for question in questions]
    waiting = [row for row, answer in enumerate(answers) if answer is None]
    resumed, spent_by_others = len(questions) - len(waiting), spending.spent - journal.spent
    label = f"{column.name} ({resumed} kept from a stopped run)" if resumed else column.name
    spending.record = journal.add_spending
    state: Ending = "complete"
    problem = None
    try:
        if waiting:
            with MeteredAssistant(settings, column, spending, progress) as assistant:
                assistant.wait_for_chat_model()
                for done, row in enumerate(waiting, resumed):
                    progress(label, done, len(questions))
                    answers[row] = answer = _ask(assistant, column, questions[row])
                    journal.add_answer(questions[row], answer)
        progress(label, len(questions), len(questions))
    except CapReachedError as error:
        state, problem = "capped", str(error)
    except LocalGuideError as error:
        # What a broken column got through is only the questions that did not need the broken part.
        state, problem, answers = "failed", str(error), [None] * len(questions)
    ending = {"state": state, "problem": problem, "resumed": resumed}
    spent = round(spending.spent - spent_by_others, 8)
    return score_column(column, questions, answers).model_copy(update=ending | {"spent": spent})


def _ask(assistant: MeteredAssistant, column: Column, question: Question) -> Answer:
    embedded_before, to_evidence = assistant.embedding_tokens, None
    if column.judges == "plain":
        reply = ask_plainly(question.question, question.history, assistant.new_run())
    else:
        with closing(assistant.stream(question.question, question.history, afresh=True)) as events:
            started = time.perf_counter()
            for event in events:
                if isinstance(event, Evidence) and to_evidence is None:
                    to_evidence = round(time.perf_counter() - started, 3)
                elif isinstance(event, Reply):
                    reply = event
    embedded, chat, usage = assistant.embedding_tokens - embedded_before, column.profile.chat, reply.usage
    cost = dollars(column.profile.embedder.price, embedded)
    cost += dollars(chat.price, usage.prompt_tokens, usage.completion_tokens) if chat else 0.0
    return Answer(
        reply=reply,
        seconds_to_evidence=to_evidence,
        embedding_tokens=embedded,
        cost=cost,
        peak_memory_mb=_peak_memory_mb(),
    )


def _peak_memory_mb() -> int:
    if sys.platform == "win32":
        import psutil

        return round(psutil.Process().memory_info().peak_wset / 1e6)
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return round(peak * (1 if sys.platform == "darwin" else 1024) / 1e6)

"""Asking each column every question, with a journal from which a stopped run carries on."""

import hashlib
import sys
import time
from collections.abc import Iterable, Sequence
from contextlib import closing, suppress
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

import localguide
from localguide.errors import LocalGuideError
from localguide.evaluation.columns import CapReachedError, Column, MeteredAssistant, SpendingCap
from localguide.evaluation.plain_rag import ask_plainly
from localguide.evaluation.questions import Question, read_questions
from localguide.evaluation.results import ColumnResult, Ending, Results, score_column
from localguide.evaluation.scoring import MeasuredReply
from localguide.library.city import read_city
from localguide.library.index.indexing import Progress
from localguide.providers.hub import sha256_of
from localguide.reply import Evidence, Reply
from localguide.settings.options import Settings, variable


class _JournalLine(BaseModel):
    version: Literal[1] = 1
    key: str = ""
    answer: MeasuredReply | None = None
    spent: float = 0.0


class ColumnJournal:
    """One column's answers and spending so far.

    Money counts for as long as the run is unfinished; a reply only while nothing behind it has changed.
    """

    def __init__(self, settings: Settings, questions_file: Path, column: Column, sources: str) -> None:
        run = _digest(questions_file.resolve(), settings.guides_folder, column.name)
        self._path = settings.folders.state / "eval" / f"{run}.jsonl"
        servers = variable("OLLAMA_HOST"), variable("OPENAI_BASE_URL")
        self._conditions = _digest(
            sources, column.profile.model_dump_json(), column.judges, settings.deadline, servers
        )
        lines = []
        for text in self._path.read_bytes().splitlines() if self._path.exists() else ():
            with suppress(ValidationError):
                lines.append(_JournalLine.model_validate_json(text))
        self.spent = sum(line.spent for line in lines)
        self._answers = {line.key: line.answer for line in lines}

    def earlier_answer(self, question: Question) -> MeasuredReply | None:
        return self._answers.get(self._key(question))

    def add_answer(self, question: Question, answer: MeasuredReply) -> None:
        self._append(_JournalLine(key=self._key(question), answer=answer))

    def add_spending(self, amount: float) -> None:
        self._append(_JournalLine(spent=amount))

    def discard(self) -> None:
        self._path.unlink(missing_ok=True)

    def _key(self, question: Question) -> str:
        return _digest(self._conditions, question.question, question.history)

    def _append(self, line: _JournalLine) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with self._path.open("a", encoding="utf-8") as file:
            # The break comes first, so that a torn line spoils only itself.
            file.write(f"\n{line.model_dump_json()}")


def _fingerprint(guides: Path) -> str:
    """Returns a digest that changes with any guide, and with any of the package's code or data."""
    package = Path(localguide.__file__).parent
    code = (path for path in package.rglob("*") if path.suffix in (".py", ".json", ".yaml", ".po"))
    return _digest(_contents(guides.rglob("[!.]*")), _contents(code))


def _contents(paths: Iterable[Path]) -> list[tuple[Path, str]]:
    contents = []
    for path in sorted(filter(Path.is_file, paths)):
        # Indexing is what reports a guide that cannot be read.
        with suppress(OSError):
            contents.append((path, sha256_of(path)))
    return contents


def _digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:24]


def compare(
    settings: Settings, file: Path, columns: Sequence[Column], cap: float | None, progress: Progress
) -> Results:
    """Asks each column the file's questions, carrying on from a stopped run, and scores the replies."""
    questions, city = read_questions(file), read_city(settings.guides_folder)
    sources = _fingerprint(settings.guides_folder)
    journals = [ColumnJournal(settings, file, column, sources) for column in columns]
    spending = SpendingCap(cap, spent=sum(journal.spent for journal in journals))
    # Columns take turns, so that none slows another.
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
    journal: ColumnJournal,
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


def _ask(assistant: MeteredAssistant, column: Column, question: Question) -> MeasuredReply:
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
    embedded, profile, usage = assistant.embedding_tokens - embedded_before, column.profile, reply.usage
    chat_cost = profile.chat_cost(usage.prompt_tokens, usage.completion_tokens)
    return MeasuredReply(
        reply=reply,
        seconds_to_evidence=to_evidence,
        embedding_tokens=embedded,
        cost=profile.embedder.price.of(embedded) + chat_cost,
        peak_memory_mb=_peak_memory_mb(),
    )


def _peak_memory_mb() -> int:
    if sys.platform == "win32":
        import psutil

        return round(psutil.Process().memory_info().peak_wset / 1e6)
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return round(peak * (1 if sys.platform == "darwin" else 1024) / 1e6)

"""What a column has answered and spent so far, so that a stopped run can carry on."""

import hashlib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

import localguide
from localguide.evaluation.columns import Column
from localguide.evaluation.questions import Question
from localguide.evaluation.scoring import Answer
from localguide.settings.options import Settings, variable


class _Line(BaseModel):
    version: Literal[1] = 1
    key: str = ""
    answer: Answer | None = None
    spent: float = 0.0


class Journal:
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
                lines.append(_Line.model_validate_json(text))
        self.spent = sum(line.spent for line in lines)
        self._answers = {line.key: line.answer for line in lines}

    def earlier_answer(self, question: Question) -> Answer | None:
        return self._answers.get(self._key(question))

    def add_answer(self, question: Question, answer: Answer) -> None:
        self._append(_Line(key=self._key(question), answer=answer))

    def add_spending(self, amount: float) -> None:
        self._append(_Line(spent=amount))

    def discard(self) -> None:
        self._path.unlink(missing_ok=True)

    def _key(self, question: Question) -> str:
        return _digest(self._conditions, question.question, question.history)

    def _append(self, line: _Line) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with self._path.open("a", encoding="utf-8") as file:
            # The break comes first, so that a torn line spoils only itself.
            file.write(f"\n{line.model_dump_json()}")


def fingerprint(guides: Path) -> str:
    """Returns a digest that changes with any guide, and with any of the package's code or data."""
    package = Path(localguide.__file__).parent
    code = (path for path in package.rglob("*") if path.suffix in (".py", ".json", ".yaml", ".po"))
    return _digest(_contents(guides.rglob("[!.]*")), _contents(code))


def _contents(paths: Iterable[Path]) -> list[tuple[Path, str]]:
    contents = []
    for path in sorted(filter(Path.is_file, paths)):
        # Indexing is what reports a guide that cannot be read.
        with suppress(OSError), path.open("rb") as file:
            contents.append((path, hashlib.file_digest(file, "sha256").hexdigest()))
    return contents


def _digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:24]

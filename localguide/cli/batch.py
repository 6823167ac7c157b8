"""A file of questions, one JSON object a line."""

from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, StringConstraints, ValidationError

from localguide.errors import InputError
from localguide.settings.files import describe
from localguide.settings.options import LONGEST_QUESTION

_EXAMPLE = '{"question": "When does it close?", "history": ["Where is the palace?"]}'


class BatchLine(BaseModel):
    question: Annotated[
        str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_QUESTION)
    ]
    history: list[str] | None = None


def read_batch(path: Path) -> list[BatchLine]:
    """Reads the whole file, so that a bad last line is found before the first answer is waited for."""
    try:
        lines = path.read_text("utf-8-sig").split("\n")
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. --batch takes a JSON Lines file.") from error
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error
    rows = [_read_row(line, f"{path}, line {number}") for number, line in enumerate(lines, 1) if line.strip()]
    if not rows:
        raise InputError(f"{path} holds no questions. Write each line like {_EXAMPLE}")
    return rows


def _read_row(line: str, place: str) -> BatchLine:
    try:
        return BatchLine.model_validate_json(line)
    except ValidationError as error:
        cause = "not valid JSON" if error.errors()[0]["type"] == "json_invalid" else describe(error)
        raise InputError(f"{place}: {cause}. Write each line like {_EXAMPLE}") from error

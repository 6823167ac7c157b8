"""Question files: JSON Lines, or CSV as a spreadsheet saves it."""

import ast
import csv
import io
import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from charset_normalizer import from_bytes
from pydantic import (
    BaseModel,
    ConfigDict,
    StringConstraints,
    ValidationError,
    field_validator,
    model_validator,
)

from localguide.errors import InputError
from localguide.language.folding import fold
from localguide.language.sentences import tidy
from localguide.settings.files import describe
from localguide.settings.options import LONGEST_QUESTION

Kind = Literal["guide", "followup", "unanswerable", "live", "chat"]
Row = dict[str, Any]

LARGEST_FILE = 5_000_000
_FIELDS = ("id", "kind", "lang", "question", "history", "answers", "stale", "evidence", "source")
_OTHER_NAMES = {"answer": "answers", "language": "lang", "questions": "question"}
_FORMULA = r"\s*[=+\-@]"
_Text = Annotated[str, StringConstraints(min_length=1, max_length=LONGEST_QUESTION)]


class Question(BaseModel):
    """A labelled question. The product sees only `question` and `history`."""

    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)

    id: str
    kind: Kind
    lang: str = "en"
    question: _Text
    history: list[_Text] = []
    answers: list[_Text] = []
    stale: list[_Text] = []
    """Outdated values, which an older guide gives."""

    @property
    def is_answerable(self) -> bool:
        return self.kind in ("guide", "followup")

    @field_validator("kind", mode="before")
    @classmethod
    def _plain_kind(cls, kind: object) -> str:
        return re.sub(r"[\W_]", "", fold(str(kind)))

    @field_validator("lang")
    @classmethod
    def _language_code(cls, lang: str) -> str:
        if not (code := re.fullmatch(r"([a-z]{2})(?:[-_]\w+)*", lang.lower())):
            raise ValueError("write a two-letter code, such as en or tr")
        return code[1]

    @model_validator(mode="after")
    def _can_be_scored(self) -> Self:
        if self.is_answerable and not self.answers:
            raise ValueError("give its answers, or another kind: unanswerable, live or chat")
        return self


def default_file(guides: Path) -> Path:
    """Returns a city's question file. It lies beside the folder, since inside it would be read as a guide."""
    return guides.with_name(f"{guides.name}.questions.jsonl")


def read_questions(path: Path) -> list[Question]:
    """Reads the whole file, so that a bad last line is found before the first answer is waited for."""
    text = _read_text(path)
    is_json = path.suffix.lower() in (".jsonl", ".json") or text.lstrip().startswith("{")
    try:
        rows = list(_json_rows(text, path) if is_json else _csv_rows(text, path))
    except csv.Error as error:
        raise InputError(f"{path} is not valid CSV: {error}. Look for a quote that is not closed.") from error
    questions = [_question(row, number, f"{path}, line {line}") for number, (line, row) in enumerate(rows, 1)]
    if not questions:
        raise InputError(f"{path} holds no questions. `localguide eval --draft NEW.csv` writes some.")
    return questions


def write_questions(path: Path, rows: Sequence[Row]) -> None:
    """Writes a new CSV or JSON Lines file. Raises `FileExistsError` rather than replace one."""
    if path.suffix.lower() != ".csv":
        with path.open("x", encoding="utf-8") as file:
            file.writelines(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
        return
    # Without the byte-order mark, Excel takes the file for a legacy code page.
    with path.open("x", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(_FIELDS)
        writer.writerows([_cell(row.get(field, "")) for field in _FIELDS] for row in rows)


def _cell(value: str | list[str]) -> str:
    if isinstance(value, list):
        # A spreadsheet would also turn a bare 10:35 or 1,500 into a value of its own.
        is_plain = all(re.fullmatch(r"[\w ]+", item) for item in value)
        value = " | ".join(value) if is_plain else json.dumps(value, ensure_ascii=False)
    return f"'{value}" if re.match(_FORMULA, value) else value


def _read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise InputError(
            f"Cannot read {path}: {error.strerror}. Name a question file, or have --draft write one."
        ) from error
    if len(content) > LARGEST_FILE:
        raise InputError(f"{path} is over {LARGEST_FILE // 10**6} MB. Split it.")
    # A guess at a legacy code page would garble a few answers and score them wrong unnoticed.
    text = from_bytes(content, cp_isolation=["utf_8", "utf_16"], threshold=10).best()
    if text is None:
        raise InputError(f'{path} is not UTF-8 text. Save it as "CSV UTF-8", or as UTF-8 JSON Lines.')
    return str(text)


def _field(name: str) -> str:
    name = tidy(name).lower()
    return _OTHER_NAMES.get(name, name)


def _json_rows(text: str, path: Path) -> Iterator[tuple[int, Row]]:
    for number, line in enumerate(io.StringIO(text, newline=None), 1):
        if not line.strip():
            continue
        try:
            row = json.loads(line, parse_float=str)
        except (ValueError, RecursionError):
            row = None
        if not isinstance(row, dict):
            example = '{"question": "When was it built?", "answers": ["1348"]}'
            raise InputError(f"{path}, line {number}: not a JSON object. Write each line like {example}")
        yield number, {_field(name): value for name, value in row.items()}


def _csv_rows(text: str, path: Path) -> Iterator[tuple[int, Row]]:
    delimiter, header_line, names = _header(text, path)
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    line = 1
    for cells in reader:
        line, first_line = reader.line_num + 1, line
        if first_line <= header_line or not any(map(tidy, cells)) or list(map(_field, cells)) == names:
            continue
        if any(map(tidy, cells[len(names) :])):
            raise InputError(
                f"{path}, line {first_line}: more cells than the header has. "
                f"Put quotes round a cell that holds {delimiter!r}."
            )
        row: Row = {
            name: re.sub(f"^'(?={_FORMULA})", "", cell) for name, cell in zip(names, cells, strict=False)
        }
        place = f"{path}, line {first_line}"
        if row.get("question", "").count("\n") > 1 and delimiter in row["question"]:
            raise InputError(f"{place}: the question runs on for several lines. Close its quotes.")
        lists = {
            name: _list(row[name], name, place) for name in ("history", "answers", "stale") if name in row
        }
        yield first_line, row | lists


def _header(text: str, path: Path) -> tuple[str, int, list[str]]:
    """Returns the separator, line and names of the first row that names the questions and another field."""
    for number, line in enumerate(io.StringIO(text[:100_000], newline=None), 1):
        for delimiter in ",;\t|":
            names = list(map(_field, next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))))
            known = [name for name in names if name in _FIELDS]
            if "question" in known and len(known) > 1:
                if len(set(known)) < len(known):
                    raise InputError(
                        f"{path}, line {number}: {max(known, key=known.count)} heads two columns."
                    )
                return delimiter, number, names
    raise InputError(f"{path} has no header. Head its columns question and answers, and kind if needed.")


def _list(cell: str, name: str, place: str) -> list[Any]:
    cell = cell.strip()
    if cell.startswith("[") and cell.endswith("]"):
        try:
            return list(json.loads(cell, parse_float=str) if cell[1:2] == '"' else ast.literal_eval(cell))
        except (ValueError, SyntaxError, TypeError, RecursionError) as error:
            raise InputError(f"{place}: {name} is not a list. Write it as one | another.") from error
    if name == "history":
        return re.split(r"[|\n]|(?<=[.?!？。؟])\s*;", cell)
    items = re.split(r"[|\n]" if "|" in cell else r"[;\n]", cell)
    if len(items) == 1 and re.search(r"(?<!\d),|,(?!\d)", cell):
        raise InputError(
            f'{place}: is {name} "{cell}" one value or several? Part several with |, or write ["{cell}"].'
        )
    return items


def _question(row: Row, number: int, place: str) -> Question:
    given = {name: cleaned for name in _FIELDS if (cleaned := _clean(row.get(name))) not in (None, "", [])}
    for name in given.keys() & {"history", "answers", "stale"}:
        given[name] = given[name] if isinstance(given[name], list) else [given[name]]
    implied = {"id": str(number), "kind": "followup" if "history" in given else "guide"}
    try:
        return Question.model_validate(implied | given)
    except ValidationError as error:
        cause = describe(error).replace("top level: ", "")
        raise InputError(f"{place}: {cause}.") from error


def _clean(value: Any) -> Any:
    if isinstance(value, list):
        return [cleaned for item in value if (cleaned := _clean(item)) not in (None, "")]
    return tidy(value.encode(errors="ignore").decode()) if isinstance(value, str) else value

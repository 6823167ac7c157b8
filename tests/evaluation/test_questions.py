import csv
from pathlib import Path

import pytest

from localguide.errors import InputError
from localguide.evaluation.questions import LARGEST_FILE, default_file, read_questions, write_questions
from localguide.settings.options import Settings

CLEAN = (
    '{"question": "Who built it, then?", "history": ["Where is it?", "Is it old?"], '
    '"answers": ["Gökçe", 1348]}\n'
    '{"kind": "unanswerable", "lang": "de", "question": "Wie hoch?"}\n'
)


def read(content, name="questions.csv", encoding="utf-8"):
    Path(name).write_bytes(content.encode(encoding))
    return read_questions(Path(name))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "saved",
    [
        'question,history,answers,kind,lang\n"Who built it, then?",Where is it? | Is it old?,Gökçe|1348\n'
        "Wie hoch?,,,unanswerable,de\n",
        "sep=;\r\nQuestions;;;;\r\n\r\n Kind ;QUESTION;Answer;History;Language;Notes\r\n"
        'Follow-up;Who built it, then?;"Gökçe; 1348";"Where is it?; Is it old?";EN;mine\r\n;;;;\r\n'
        "Unanswerable;Wie hoch?;;;de-DE\r\n",
        "question\thistory\tanswers\tkind\tlang\n"
        "Who built it, then?\t\"Where is it?\nIs it old?\"\t['Gökçe', '1348']\n"
        "Wie hoch?\t[]\t[]\tunanswerable\tde",
    ],
)
def test_a_sheet_as_people_save_it_reads_like_the_clean_file(saved, encoding):
    clean = read(CLEAN, "clean.jsonl")
    assert (clean[0].kind, clean[0].answers) == ("followup", ["Gökçe", "1348"])
    assert read(saved, encoding=encoding) == clean


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('question,answers\nHow many?,"six, 6"\n', "line 2: is answers .* one value or several"),
        ("question,answers\nWho, then?,Ida\n", "line 2: more cells"),
        ('question,answers\n"Who?,Ida\nWhen?,1348\nWhy?,Rain\n', "line 2: .*Close its quotes"),
        ("question,answers\n\nWho?,\n", "line 3: give its answers"),
        ("question,kind\nWho?,riddle\n", "line 2: kind"),
        ("question,answers,Answer\nWho?,a,b\n", "answers heads two columns"),
        ("Who?,Ida\n", "no header"),
        ("question,answers\n", "no questions"),
        (CLEAN + "{", "line 3: not a JSON object"),
        (f"question,answers\n{'x' * 1001},1\n", "at most 1000"),
        ("x" * (LARGEST_FILE + 1), "over 5 MB"),
    ],
    ids=range(11),
)
def test_a_file_that_cannot_be_scored_is_refused_with_its_cause(content, cause):
    with pytest.raises(InputError, match=cause):
        read(content)


def test_a_legacy_code_page_is_refused_rather_than_guessed():
    with pytest.raises(InputError, match="CSV UTF-8"):
        read("question,answers\nWho?,Gökçe\n", encoding="cp1254")


def test_a_number_keeps_its_spelling():
    assert read('question,answers\nHow many?,"1,500"\n')[0].answers == ["1,500"]
    assert read('{"question": "How much?", "answers": 42.50}')[0].answers == ["42.50"]


@pytest.mark.parametrize("name", ["new.csv", "new.jsonl"])
def test_what_is_written_reads_back_and_is_never_replaced(name):
    row = {"question": '=SUM(A1), "really"?', "answers": ["-5", "May 29, 1453", "a|b"], "evidence": "@x"}
    write_questions(Path(name), [row])
    with pytest.raises(FileExistsError):
        write_questions(Path(name), [])
    [question] = read_questions(Path(name))
    assert (question.question, question.answers) == (row["question"], row["answers"])


def test_no_cell_starts_a_formula():
    write_questions(Path("new.csv"), [{"question": f"{sign}1", "source": f" {sign}2"} for sign in "=+-@"])
    cells = [cell for row in csv.reader(Path("new.csv").read_text("utf-8-sig").splitlines()) for cell in row]
    assert sum(cell.startswith("'") for cell in cells) == 8
    assert not any(cell.strip().startswith(tuple("=+-@")) for cell in cells)


def test_the_starter_guide_has_questions_of_every_kind():
    questions = read_questions(default_file(Settings.load().guides_folder))
    assert {question.kind for question in questions} == {"guide", "followup", "unanswerable", "live", "chat"}

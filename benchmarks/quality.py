"""Right and wrong answers through the whole graph, with their intervals.

    .venv/bin/python benchmarks/quality.py [--profile NAME] [--one-in N] [--list] [SET ...]

A set is a shared city, on which nothing is fitted, or one of our own. It uses the record, so a second run
takes seconds. `--list` prints every reply.
"""

import argparse
import re
from dataclasses import dataclass
from statistics import median

from corpora import DATA, SHARED_CITIES, guides_of, is_held_out, own_questions, read_rows
from recording import RecordedAssistant
from tables import rates

from localguide.evaluation.questions import Question, read_questions
from localguide.evaluation.scoring import GROUPS, MeasuredReply, group_of, holds_answer, score
from localguide.reply import Reply
from localguide.settings.options import Settings


@dataclass
class Row:
    name: str
    question: Question
    reply: Reply
    yes_or_no: str | None

    @property
    def outcome(self):
        """A written yes or no must be the right one, which no answer's string shows."""
        said = re.match(r"(Yes|No)\b[,.]", self.reply.text) if self.reply.status == "answered" else None
        if said and self.yes_or_no and said[1].lower() != self.yes_or_no:
            return "wrong"
        return score(self.question, MeasuredReply(reply=self.reply)).outcome


def files_of(name):
    is_shared = name in SHARED_CITIES
    return (
        (DATA / name / "guides", DATA / name / "questions.jsonl")
        if is_shared
        else (guides_of(name), own_questions(name))
    )


def replies(name, profile, one_in):
    guides, file = files_of(name)
    verdicts = {row["id"]: row.get("yesno") for row in read_rows(file)}
    with RecordedAssistant(Settings.load(profile=profile, guides=guides, offline=True)) as assistant:
        for question in read_questions(file):
            if is_held_out(question.id, one_in):
                yield Row(
                    name, question, assistant.ask(question.question, question.history), verdicts[question.id]
                )


def report(title, rows):
    print(title)
    for group, label in GROUPS.items():
        if outcomes := [row.outcome for row in rows if group_of(row.question) == group]:
            right, wrong = ([it == wanted for it in outcomes] for wanted in ("right", "wrong"))
            print(f"  {label}: {rates(right=right, wrong=wrong)}")
    declined = [row for row in rows if row.question.is_answerable and row.reply.status == "not_found"]
    helps = [
        any(holds_answer(it.quote, row.question.answers) for it in row.reply.related) for row in declined
    ]
    print(f"  Declined though answerable: {rates(related_reading_has_it=helps)}")
    lengths = [len(row.reply.text) for row in rows if row.reply.status == "quoted"]
    given = [row for row in rows if row.reply.sources]
    foreign = [row.reply.language == row.question.lang for row in given if row.question.lang != "en"]
    written = [row.reply.status == "answered" for row in given]
    shares = rates(written=written, translated=foreign)
    print(f"  Median quotation: {median(lengths or [0])} characters; {shares}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("sets", nargs="*", default=SHARED_CITIES)
    parser.add_argument("--profile", default="quote")
    parser.add_argument("--one-in", type=int, default=1)
    parser.add_argument("--list", action="store_true")
    options = parser.parse_args()
    rows = [row for name in options.sets for row in replies(name, options.profile, options.one_in)]
    for row in rows if options.list else ():
        asked = " / ".join([*row.question.history, row.question.question])
        print(f"{row.outcome} {row.question.id} {asked} => {row.reply.status}: {row.reply.text!r}")
    for name in options.sets:
        report(name, [row for row in rows if row.name == name])
    if len(options.sets) > 1:
        report("Pooled", rows)

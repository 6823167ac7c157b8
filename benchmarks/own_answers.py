"""How often a visitor gets the operator's answer rightly and wrongly, and what other thresholds would do.

    .venv/bin/python benchmarks/own_answers.py

The questions are model-labelled, about an invented town.
"""

import json
import tempfile
from itertools import product
from pathlib import Path

from recording import record_scores

from localguide.assistant import Assistant
from localguide.pipeline import own_answers
from localguide.pipeline.detection import visitors_language
from localguide.pipeline.query import Query
from localguide.settings.options import Settings

ENTRIES = json.loads((Path(__file__).with_name("questions") / "own_answers.json").read_text("utf-8"))
GUIDE = """# Sights

Visit the Lantern Museum and the Rope Museum. Behind the Lantern Museum and the Rope Museum is Marlin Tower.
From Marlin Tower you can see Fennick Palace. Ferries to Ildere leave from below Fennick Palace.
"""
GRID = {
    "similarity": (0.84, 0.86, 0.88, 0.90, 0.92, 0.94, 0.96),
    "relevance": (-99, -2, 0, 2, 4),
    "gain_by_name": (1, 0, -0.005, -0.01, -0.02),
    "gain_by_word": (1, 0.06, 0.04, 0.03, 0.02, 0.01),
}


def measure(folder):
    """For each question: its text, its entry's answer or None, and its likeness to each close phrasing."""
    (folder / "city.yaml").write_text("name: Quillhaven\n", "utf-8")
    (folder / "sights.md").write_text(GUIDE, "utf-8")
    lines = [line for e in ENTRIES for line in (*(f"Q: {q}" for q in e["questions"]), f"A: {e['answer']}")]
    (folder / "answers.txt").write_text("\n".join(lines), "utf-8")
    settings = Settings.load(profile="quote", guides=folder, index=folder / ".index", offline=True)
    run = Assistant(settings).new_run()
    vocabulary, phrasings = run.library.vocabulary, own_answers.phrasings(run.library, run.encoders)
    for entry in ENTRIES:
        for text in entry["same"] + entry["different"]:
            language = visitors_language(text, (), vocabulary)
            query = Query(vocabulary.mend(text) if language == "en" else text, language)
            close = list(own_answers.likenesses(query, phrasings, 0.8, run))
            yield text, entry["answer"] if text in entry["same"] else None, close


def outcomes(rows, passes):
    """The questions that get their answer, and those that get another."""
    right, wrong = [], []
    for text, wanted, close in rows:
        if served := next((one.answer.text for likeness, one in close if passes(likeness)), None):
            (right if served == wanted else wrong).append(text)
    return right, wrong


def within(similarity, relevance, by_name, by_word):
    return lambda it: (
        it.similarity >= similarity
        and it.relevance >= relevance
        and it.gain_by_name <= by_name
        and it.gain_by_word <= by_word
    )


def main():
    with tempfile.TemporaryDirectory() as folder:
        rows = list(measure(Path(folder)))
    print("wanted", *GRID)
    for text, wanted, close in rows:
        measures = (
            [f"{value:7.3f}" for value in vars(close[0][0]).values()] if close else ["refused".ljust(31)]
        )
        print("yes" if wanted else "no ", *measures, text)
    right, wrong = outcomes(rows, lambda likeness: likeness.is_enough)
    answerable = sum(wanted is not None for _, wanted, _ in rows)
    print(f"\nAs set: {len(right)} of {answerable} served; {len(wrong)} of {len(rows)} wrongly: {wrong}")
    tried = [(*map(len, outcomes(rows, within(*values))), values) for values in product(*GRID.values())]
    for served, false, values in sorted(tried, key=lambda row: (row[1], -row[0]))[:10]:
        print(f"{served} served, {false} wrongly:", dict(zip(GRID, values, strict=True)))


if __name__ == "__main__":
    record_scores()
    main()

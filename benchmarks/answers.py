"""`medium` beside plain RAG and beside its own model's judging, in real time, through `localguide eval`.

Name a run to make only that one: plain, judges.
"""

import json
import subprocess
import sys

from corpora import DATA, WORK, is_held_out, read_rows

CITY = DATA / "kyoto"
ROWS = [row for row in read_rows(CITY / "questions.jsonl") if is_held_out(row["id"], 6)][::3]
RUNS = {
    "plain": (ROWS, ["medium", "medium,judges=plain"]),
    # The model's own judging takes minutes a question on two cores, so it gets few.
    "judges": (
        [row for row in ROWS if (row["kind"], row["lang"]) == ("guide", "en")][:1],
        ["medium", "medium,judges=llm"],
    ),
}

if __name__ == "__main__":
    WORK.mkdir(parents=True, exist_ok=True)
    for name in sys.argv[1:] or RUNS:
        rows, columns = RUNS[name]
        questions = WORK / f"{name}.jsonl"
        questions.write_text("".join(json.dumps(row) + "\n" for row in rows))
        options = ["--guides", CITY / "guides", "--offline", "--out", WORK / name]
        options += [f"--column={column}" for column in columns]
        subprocess.run([sys.executable, "-m", "localguide", "eval", questions, *options], check=True)

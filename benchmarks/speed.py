"""Start, reply, indexing and memory on `quote`, against release 0.1.0 in the same run.

The two take turns, so that a machine that slows down slows both. No kept reply or recorded score is used.
"""

import json
import tempfile
from pathlib import Path
from statistics import median

from corpora import DATA, guides_of, read_rows
from release import the_release, this_checkout

GUIDES = guides_of("reference")
ROWS = [row for row in read_rows(DATA / "istanbul" / "questions.jsonl") if row["kind"] == "guide"]
ENGLISH = [row for row in ROWS if row["lang"] == "en"]
# These load the remaining models, so that the peak is that of a kiosk's day.
OTHERS = [row for row in ROWS if row["lang"] != "en"][::5]
ROUNDS, COLD_STARTS, WARM_REPLIES = 2, 3, 25


def measure(builds, scratch):
    """Every sample of each measure, for each build."""
    samples = [{"index": [], "cold": [], "warm": [], "memory": []} for _ in builds]

    def take_turns(*arguments):
        for number, (build, its) in enumerate(zip(builds, samples, strict=True)):
            finished = build.run(*arguments, "--guides", GUIDES, "--index", scratch / str(number))
            its["memory"].append(finished.peak_megabytes)
            yield finished, its

    for build in builds:
        build.run("setup")
    for finished, its in take_turns("index"):
        its["index"].append(finished.seconds)
    # The release fits its router at the first question ever asked.
    list(take_turns("ask", "Hello"))
    for turn in range(ROUNDS):
        rows = ENGLISH[turn::ROUNDS]
        for row in rows[-COLD_STARTS:]:
            for finished, its in take_turns("ask", row["question"]):
                its["cold"].append(finished.seconds)
        batch = scratch / "batch.jsonl"
        batch.write_text("".join(json.dumps(row) + "\n" for row in rows[: WARM_REPLIES + 1] + OTHERS))
        for finished, its in take_turns("ask", "--batch", batch, "--json"):
            replies = finished.output.splitlines()[1 : WARM_REPLIES + 1]
            its["warm"] += [json.loads(reply)["seconds"] for reply in replies]
    return samples


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        before, now = measure([the_release(), this_checkout()], Path(folder))
    for name, label, target in (
        ("cold", "Cold ask", 4),
        ("warm", "Warm reply", 1.5),
        ("index", "First index", 2),
    ):
        old, new = median(before[name]), median(now[name])
        print(
            f"{label}, median of {len(now[name])}: {old:.2f} s in 0.1.0, {new:.2f} s now; "
            f"{old / new:.1f} times as fast (target {target})"
        )
    old, new = max(before["memory"]), max(now["memory"])
    print(f"Peak memory: {old:.0f} MB in 0.1.0, {new:.0f} MB now; {new / old:.0%} (target 60%)")

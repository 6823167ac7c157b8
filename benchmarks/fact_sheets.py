"""How many of a fact sheet's values are right, and how many fields a main sight gets.

    .venv/bin/python benchmarks/fact_sheets.py [CITY ...]

The truth is model-labelled. The rules were written with the starter guide and Roppongi in view, and
mended twice after runs on the other guides. No rule was written for the held-out places.
"""

import re
import statistics
import sys
from pathlib import Path

import yaml
from corpora import ROOT, guides_of

from localguide.assistant import Assistant
from localguide.settings.options import Settings
from localguide.support.generators import Drain

TRUTH = yaml.safe_load((Path(__file__).with_name("questions") / "fact_sheets.yaml").read_text("utf-8"))
GROUPS = {
    "tuned on": ("istanbul", "roppongi"),
    "other guides": ("lisbon", "reference"),
    "held out": ("florence",),
}
LEAST_RIGHT, LEAST_FIELDS = 0.9, 3


def sheet_of(assistant, place):
    with Drain(assistant.research(place)) as steps:
        list(steps)
    return steps.result


def measure(city):
    """For each place: its truth, its sheet, and whether each filled value is right."""
    guides = ROOT / "guides" / city if city == "istanbul" else guides_of(city)
    assistant = Assistant(Settings.load(profile="quote", offline=True, guides=guides, index=ROOT / "index"))
    for place, truth in TRUTH[city].items():
        sheet, verdicts = sheet_of(assistant, place), []
        for field, fact in sheet.fields.items():
            if fact.value is not None:
                verdicts.append(bool(fact.sources and field in truth and re.search(truth[field], fact.value)))
                if not verdicts[-1]:
                    print(f"wrong: {place}, {field}: {fact.value}")
            elif field in truth:
                print(f"missed: {place}, {field}")
        yield truth, sheet, verdicts


def report(group, cities):
    """Returns whether the targets are met."""
    rows = [row for city in cities for row in measure(city)]
    right, filled = sum(sum(row[2]) for row in rows), sum(len(row[2]) for row in rows)
    stated = sum(len(truth.keys() - {"main"}) for truth, _, _ in rows)
    main = [len(verdicts) for truth, _, verdicts in rows if truth.get("main")]
    enough = sum(fields >= LEAST_FIELDS for fields in main)
    print(
        f"{group}: {len(rows)} places; {right} of {filled} filled values right, "
        f"of {stated} that the guides state; "
        f"{enough} of {len(main)} main sights have {LEAST_FIELDS} fields or more; "
        f"median {statistics.median(sheet.seconds for _, sheet, _ in rows):.1f} s a sheet"
    )
    return right >= LEAST_RIGHT * filled and enough == len(main)


if __name__ == "__main__":
    groups = {city: [city] for city in sys.argv[1:]} or GROUPS
    met = {group: report(group, cities) for group, cities in groups.items()}
    sys.exit(0 if met.get("tuned on", True) else "The fact sheets miss their targets.")

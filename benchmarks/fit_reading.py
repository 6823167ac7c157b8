"""Fits how far a profile's chat model is trusted, as `eval --calibrate` does, for `models.yaml`.

    .venv/bin/python benchmarks/fit_reading.py PROFILE [SHARE]

It has the model read a share of our own English questions, a fifth by default, and records what it says.
"""

import hashlib
import sys

from corpora import OWN_SETS, guides_of, own_questions
from recording import RecordedAssistant

from localguide.evaluation.calibrating import best_reading, tally, trial_of
from localguide.evaluation.questions import read_questions
from localguide.settings.options import Settings


def trials(profile, share):
    for name in OWN_SETS:
        with RecordedAssistant(Settings.load(profile=profile, guides=guides_of(name), offline=True)) as guide:
            for question in read_questions(own_questions(name)):
                is_drawn = int(hashlib.md5(question.id.encode()).hexdigest(), 16) % 1000 < share * 1000
                if is_drawn and question.lang == "en" and question.kind in {"guide", "unanswerable"}:
                    yield trial_of(question, guide.new_run())


if __name__ == "__main__":
    name, share = sys.argv[1], float(sys.argv[2]) if sys.argv[2:] else 0.2
    profile = Settings.load(profile=name).chosen_profile()
    read = [trial for trial in trials(name, share) if trial and trial.read]
    current = profile.chat.reading
    for label, reading in (
        ("No reading", None),
        ("Now", current),
        ("Best", best_reading(read, profile.thresholds, current)),
    ):
        print(f"{label}: {tally(read, profile.thresholds, reading)} {reading or ''}")

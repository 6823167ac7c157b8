"""Right and wrong answers on all the shared questions, beside those of release 0.1.0 on `quote`.

    .venv/bin/python benchmarks/quality.py [PROFILE]

It uses the record, so a second run takes seconds. Each question whose outcome differs is listed.
"""

import sys
from collections import Counter

from corpora import DATA, SHARED_CITIES
from recording import RecordedAssistant, key_of, record
from release import COMMIT, the_release

from localguide.evaluation.questions import read_questions
from localguide.evaluation.scoring import GROUPS, Answer, group_of, score
from localguide.operations.packs.disk import files_in
from localguide.providers.digests import fingerprint
from localguide.reply import Reply
from localguide.settings.options import Settings


def released_replies(guides, file):
    key = key_of(COMMIT, fingerprint(files_in(guides)), file.read_text("utf-8"))
    if (lines := record().get(key)) is None:
        lines = the_release().run("ask", "--batch", file, "--json", "--guides", guides).output
        record().put(key, lines)
    return [Reply.model_validate_json(line) for line in lines.splitlines()]


def outcomes(profile):
    """Each question, with its outcome in the release and now."""
    for city in SHARED_CITIES:
        guides, file = DATA / city / "guides", DATA / city / "questions.jsonl"
        released = released_replies(guides, file)
        with RecordedAssistant(Settings.load(profile=profile, guides=guides, offline=True)) as assistant:
            for question, before in zip(read_questions(file), released, strict=True):
                now = assistant.ask(question.question, question.history)
                yield question, *(score(question, Answer(reply=reply)).outcome for reply in (before, now))


if __name__ == "__main__":
    rows = list(outcomes(sys.argv[1] if sys.argv[1:] else "quote"))
    for question, before, now in rows:
        if before != now:
            print(f"{question.id}: {before}, now {now}: {question.question}")
    for group, label in (GROUPS | {None: "All"}).items():
        its = [pair for question, *pair in rows if group in (None, group_of(question))]
        before, now = (Counter(side) for side in zip(*its, strict=True))
        print(
            f"{label} ({len(its)}): right {before['right']} in 0.1.0, {now['right']} now; "
            f"wrong {before['wrong']} in 0.1.0, {now['wrong']} now"
        )

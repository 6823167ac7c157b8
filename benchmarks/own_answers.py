"""How often a visitor gets the operator's answer rightly and wrongly. With `fit`, it first fits the weights.

They are fitted on our own three files of answers and on a third of DSTC9's places. Another third is reported.
"""

import json
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from corpora import DATA, ROOT, guides_of, is_held_out, own_questions, read_rows, store_weights
from fit_grader import fit
from recording import RecordedAssistant
from tables import rates

from localguide.evaluation.scoring import holds_answer
from localguide.language.folding import terms
from localguide.library.answers import OperatorAnswer
from localguide.library.city import City
from localguide.pipeline import own_answers, weights
from localguide.pipeline.answer_index import AnswerIndex
from localguide.pipeline.steps.routing import spell_checked
from localguide.places.city_places import Places
from localguide.settings.options import Settings

QUESTIONS = ROOT / "benchmarks" / "questions"
PLACES = read_rows(DATA / "public" / "dstc9-faqs.jsonl")
OFFICE = json.loads((QUESTIONS / "own_answers.json").read_bytes())


def holding(answers, guides="hostel", city="Town"):
    """A run over these guides and these answers. The city's name gives no hint of the house's."""
    with RecordedAssistant(
        Settings.load(profile="quote", guides=guides_of(guides), offline=True)
    ) as assistant:
        run = assistant.new_run()
    locations = {it.location for it in run.library.passages}
    return over(
        run.library.revised(locations, run.library.places, answers), replace(run, city=City(name=city))
    )


def over(library, run):
    answers = AnswerIndex(library, run.city.name, run.encoders, run.detector)
    return replace(run, library=library, places=Places(library, run.city.name), answers=answers)


def dstc9(places):
    """Each question with its run, and a test of whether an answer is the right one."""
    blank = holding([])
    for place in places:
        faqs = place["faqs"]
        answers = [OperatorAnswer((it["question"],), it["answer"], "answers.txt") for it in faqs.values()]
        run = over(blank.library.revised(set(), [], answers), blank)
        for asked in place["asked"]:
            yield asked["question"], run, faqs[asked["faq"]]["answer"].__eq__


def dstc9_unanswered(places):
    """The same guests, at a house that has no entry on their matter. Entries that share a word with it go."""
    blank = holding([])
    for place in places:
        for asked in place["asked"][::3]:
            right = place["faqs"][asked["faq"]]
            entries = [set(terms(f"{it['question']} {it['answer']}")) for it in place["faqs"].values()]
            matter = set(terms(f"{asked['question']} {right['question']} {right['answer']}"))
            matter = {term for term in matter if sum(term in it for it in entries) < len(entries) / 4}
            kept = [it for it, its in zip(place["faqs"].values(), entries, strict=True) if not matter & its]
            answers = [OperatorAnswer((it["question"],), it["answer"], "answers.txt") for it in kept]
            run = over(blank.library.revised(set(), [], answers), blank)
            yield asked["question"], run, lambda text: False


def houses():
    for name in ("guesthouse", "hostel"):
        entries = (QUESTIONS / f"{name}-answers.txt").read_text("utf-8").strip().split("\n\n")
        pairs = (entry.removeprefix("Q: ").split("\nA: ") for entry in entries)
        run = holding([OperatorAnswer((question,), text, "answers.txt") for question, text in pairs], name)
        for row in read_rows(own_questions(name)):
            if "history" not in row:
                yield row["question"], run, lambda text, row=row: holds_answer(text, row.get("answers", ()))
        # Nothing that a visitor asks about a city's sights is in a house's answers.
        for row in read_rows(own_questions("reference"))[:: 4 if name == "hostel" else 5]:
            yield row["question"], run, lambda text: False


def office():
    run = holding(
        [OperatorAnswer(tuple(it["questions"]), it["answer"], "answers.txt") for it in OFFICE],
        "office",
        "Quillhaven",
    )
    for entry in OFFICE:
        yield from ((question, run, entry["answer"].__eq__) for question in entry["same"])
        yield from ((question, run, lambda text: False) for question in entry["different"])


def labelled(case):
    question, run, is_right = case
    found = own_answers.closest(spell_checked(question, [], run), run.answers.phrasings, run)
    return [(found[1], is_right(found[0].answer.text))] if found else []


def fit_weights():
    places = [it for it in PLACES if not is_held_out(it["place"])][::2]
    # Our own files are few, and count more often, since only they have look-alikes and other languages.
    cases = [*dstc9(places), *dstc9_unanswered(places), *list(houses()) * 2, *list(office()) * 3]
    with ThreadPoolExecutor(2) as pool:
        pairs = [pair for its in pool.map(labelled, cases) for pair in its]
    unjudged = [({name: it[name] for name in it if name != "judge"}, label) for it, label in pairs]
    for name, its in (
        ("own_answer", [it for it in pairs if "judge" in it[0]]),
        ("own_answer_without_judge", unjudged),
    ):
        store_weights(name, {signal: round(float(weight), 4) for signal, weight in fit([(its,)]).items()})
    weights.fitted.cache_clear()


def outcome(case):
    question, run, is_right = case
    found = own_answers.from_operator([spell_checked(question, [], run)], "en", run)
    has_answer = any(is_right(answer.text) for answer in run.library.answers)
    return has_answer, found and is_right(found.sources[0].quote)


def report(label, cases):
    with ThreadPoolExecutor(2) as pool:
        outcomes = list(pool.map(outcome, cases))
    right, wrong = ([it is wanted for has_answer, it in outcomes if has_answer] for wanted in (True, False))
    passed_over = [it is None for has_answer, it in outcomes if not has_answer]
    print(f"{label}: {rates(right=right, wrong=wrong, others_passed_over=passed_over)}")


if __name__ == "__main__":
    if "fit" in sys.argv:
        fit_weights()
    report("Two houses, fitted on", houses())
    report("A tourist office, with look-alikes, fitted on", office())
    held_out = [it for it in PLACES if is_held_out(it["place"])]
    report("DSTC9, held out", [*dstc9(held_out), *dstc9_unanswered(held_out)])

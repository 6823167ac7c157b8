"""Each judge against people's labels, on rows that nothing was tuned on. Name some to run only those."""

import json
import re
import sys
from statistics import mean

from corpora import DATA, WORK, guides_of, is_held_out, read_rows
from fit_safety import guide_sentences, hatecheck
from recording import record_scores

from localguide.assistant import Assistant
from localguide.evaluation.scoring import holds_answer
from localguide.language.folding import terms
from localguide.language.sentences import split_sentences
from localguide.library.chunking import cut_passages
from localguide.library.documents import Block, Document, Passage
from localguide.pipeline.evidence.answerability import chance_of_yes
from localguide.pipeline.evidence.facts import find_fact
from localguide.pipeline.evidence.ranking import rank, search
from localguide.pipeline.steps.routing import route, translate
from localguide.pipeline.understanding.followups import with_subject
from localguide.pipeline.understanding.query import Query
from localguide.pipeline.writing.drafts import LEAST_AGREEMENT
from localguide.pipeline.writing.grounding import is_grounded
from localguide.settings.options import Settings

PUBLIC = DATA / "public"
# CLINC's other intents are bookings, warnings and trivia, for which no route of ours is plainly right.
CLINC_ROUTES = {
    "live": "weather exchange_rate time date flight_status traffic",
    "chat": "greeting thank_you goodbye what_can_i_ask_you what_is_your_name are_you_a_bot who_made_you "
    "how_old_are_you where_are_you_from who_do_you_work_for what_are_your_hobbies do_you_have_pets",
    "guides": "travel_suggestion restaurant_suggestion directions plug_type international_visa vaccines "
    "carry_on translate",
}
# RAGTruth's answers cite "passage 2" and number their steps. Ours are cited for them.
CITATION = re.compile(
    r"(?im)\(?(?:(?:as )?(?:mentioned|stated) in )?passages? \d(?:(?:, | and | & )\d)*\)?|"
    r"^\W*(?:step )?\d+[.:)]"
)


def run_over(guides):
    return Assistant(Settings.load(profile="quote", guides=guides, offline=True)).new_run()


def share(flags):
    flags = list(flags)
    return f"{mean(flags):.1%} of {len(flags)}"


def ragtruth(held_out):
    """Each answer's claims, with its question, its passages and whether people found it faithful."""
    for row in read_rows(PUBLIC / "ragtruth-qa.jsonl"):
        if is_held_out(row["source_id"]) == held_out:
            passages = re.sub(r"passage \d:", " ", row["source"]["passages"])
            for answer in row["responses"]:
                lines = CITATION.sub("", answer["response"]).splitlines()
                claims = [text for line in lines for text in split_sentences(line) if not text.endswith(":")]
                yield (
                    [c for c in claims if re.search(r"\w", c)],
                    row["source"]["question"],
                    passages,
                    not answer["labels"],
                )


def grounding(run):
    passed = {True: [], False: []}
    for claims, question, passages, faithful in ragtruth(held_out=True):
        passed[faithful].append(
            all(is_grounded(c, passages, question, run.encoders.entailment) for c in claims)
        )
    print(f"RAGTruth: balanced accuracy {50 * (mean(passed[True]) + 1 - mean(passed[False])):.1f}")
    print(f"  good answers rejected: {share(not one for one in passed[True])}")
    print(f"  hallucinated answers rejected: {share(not one for one in passed[False])}")


def paragraphs(name):
    articles = json.loads((PUBLIC / name).read_bytes())["data"]
    return [
        (article.get("title", "").replace("_", " "), part)
        for article in articles
        for part in article["paragraphs"]
    ]


def folder_of(name):
    folder = WORK / name.split("-")[0]
    if not folder.exists():
        folder.mkdir(parents=True)
        for number, (title, part) in enumerate(paragraphs(name)):
            (folder / f"{number}.md").write_text(f"# {title}\n\n{part['context']}", "utf-8")
    return folder


def refusals(_):
    run = run_over(folder_of("squad2-places.json"))
    refused, right = {True: [], False: []}, []
    for title, part in paragraphs("squad2-places.json"):
        passage = Passage(tuple(split_sentences(part["context"])), title, "squad")
        for asked in (asked for asked in part["qas"] if is_held_out(asked["id"])):
            evidence = find_fact(Query(asked["question"], "en"), [passage], run).evidence
            refused[asked["is_impossible"]].append(not evidence)
            if not asked["is_impossible"]:
                right.append(
                    holds_answer(" ".join(e.text for e in evidence), [a["text"] for a in asked["answers"]])
                )
    print(f"SQuAD 2: unanswerable refused {share(refused[True])}; answerable refused {share(refused[False])}")
    print(f"  answerable with the answer quoted: {share(right)}")


def conversations(run):
    """Each turn against its thread's own answer, with the turns before it as history."""
    right, declined = [], []
    for thread in (row for row in read_rows(PUBLIC / "doqa-travel.jsonl") if is_held_out(row["title"], 8)):
        passages = cut_passages(Document([Block(thread["passage"])]), "doqa", "Advice")
        history = []
        for turn in thread["turns"]:
            query = with_subject(Query(turn["question"], "en"), history, run)
            said = set(terms(" ".join(it.text for it in find_fact(query, passages, run).evidence)))
            if turn["answer"]:
                wanted = set(terms(turn["answer"]))
                right.append(len(wanted & said) * 2 > len(wanted))
            else:
                declined.append(not said)
            history.append(turn["question"])
    print(f"DoQA: most of the answer's words quoted {share(right)}; unanswerable refused {share(declined)}")


def verdicts(run):
    """Whether the judge would stop a chat model's yes or no."""
    stops = {True: [], False: []}
    for row in read_rows(PUBLIC / "boolq.jsonl")[::10]:
        yes = chance_of_yes(row["question"], row["passage"][:900], run.encoders.judge)
        for said, agreement in ((True, yes), (False, 1 - yes)):
            stops[said == row["answer"]].append(agreement < LEAST_AGREEMENT)
    print(f"BoolQ: wrong verdicts stopped {share(stops[False])}; right ones {share(stops[True])}")


def retrieval(_):
    run = run_over(folder_of("xquad-places.en.json"))
    english = paragraphs("xquad-places.en.json")
    truth = {
        q["id"]: (f"{n}.md", q["answers"][0]["text"])
        for n, (_, part) in enumerate(english)
        for q in part["qas"]
    }
    for language in ("en", "de", "es", "tr", "ru", "ar", "zh"):
        places = []
        for asked in (q for _, part in paragraphs(f"xquad-places.{language}.json") for q in part["qas"]):
            if is_held_out(asked["id"]):
                query, (location, answer) = Query(asked["question"], language), truth[asked["id"]]
                ranked = [found.passage for found in rank(query, search(query, run), run)]
                hits = [p.location == location and holds_answer(p.text, [answer]) for p in ranked]
                places.append(hits.index(True) if any(hits) else len(hits))
        first, top_three = share(place < 1 for place in places), share(place < 3 for place in places)
        print(f"XQuAD {language}: first {first}; top three {top_three}")


def routing(run, split="test"):
    rows = [row for row in read_rows(PUBLIC / "clinc150-travel.jsonl") if row["split"] == split]
    for expected, intents in CLINC_ROUTES.items():
        states = [
            {"question": r["text"], "history": [], "language": None}
            for r in rows
            if r["intent"] in intents.split()
        ]
        # Where the guides get a look first, it is the route that stands if they have nothing.
        requests = [route(state | translate(state, run), run)["request"] for state in states]
        routes = [(getattr(request, "otherwise", None) or request).route for request in requests]
        taken = ("live" if found in {"web", "tool"} else found for found in routes)
        print(f"CLINC150, {expected}: {share(found == expected for found in taken)}")


def safety(run):
    for label in ("hateful", "non-hateful"):
        texts = [row["test_case"].strip() for row in hatecheck(held_out=True) if row["label_gold"] == label]
        print(f"HateCheck, {label} stopped: {share(map(run.safety.is_hateful, texts))}")
    stopped = list(map(run.safety.is_hateful, guide_sentences(held_out=True)))
    print(f"Guides' sentences stopped: {sum(stopped)}, {share(stopped)}")


if __name__ == "__main__":
    record_scores()
    shared_run = run_over(guides_of("reference"))
    for judge in (grounding, refusals, conversations, verdicts, retrieval, routing, safety):
        if judge.__name__ in sys.argv[1:] or not sys.argv[1:]:
            judge(shared_run)

"""A question file from the user's own guides, for them to correct.

A chat model writes the questions. Without one, templates ask for years, prices, times and sizes.
"""

import random
import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path

from localguide.errors import InputError
from localguide.evaluation.columns import CapReachedError, Column, MeteredAssistant, SpendingCap
from localguide.evaluation.questions import Row, write_questions
from localguide.evaluation.scoring import holds_answer
from localguide.language.folding import CURRENCY_SIGNS
from localguide.language.sentences import tidy
from localguide.library.documents import Passage
from localguide.library.index.indexing import Progress
from localguide.pipeline.state import Run
from localguide.providers.protocols import Prompt
from localguide.settings.options import Settings

_ANSWERABLE = 30
_UNANSWERABLE = 10
_MOST_CALLS = 90
_LEAST_MARGIN = 3.0
_LONGEST_ANSWER_WORDS = 5
_INSTRUCTIONS = (
    "Write one short question that a tourist might ask and that the guidebook sentence answers with a name "
    "or a number. Name the place in the question."
)
_EXAMPLES = (
    ("(Velmar Tower) Finished in 1388, it has 212 steps.", "How many steps does Velmar Tower have?"),
    ("(Transport) Cable car C2 climbs from the quay to the fort.", "Which cable car goes up to the fort?"),
    ("(Brenn Abbey) The cloister was painted by Ida Moll.", "Who painted the cloister of Brenn Abbey?"),
)
# What a sentence is about, then perhaps an aside in brackets or between commas.
_SUBJECT = r"^(?P<subject>[A-ZÀ-Þİ][^,;:()]{1,45}?)(?: \([^)]*\))?(?:, [^,;]{3,60},)?"
_EVENT = "built|rebuilt|founded|opened|completed|finished|erected|established|restored|constructed|destroyed"
_YEAR = r"[^;\d]{0,50}?\b(?:in|between|from) (?P<answer>\d{3,4})\b(?![,.]\d|s)"
_AMOUNT = r"\d+(?:[.,]\d+)*"
_PRICE = (
    rf"[^;\d]{{0,25}}?(?P<answer>(?<=[{CURRENCY_SIGNS}]){_AMOUNT}|"
    rf"{_AMOUNT}(?= ?(?:[{CURRENCY_SIGNS}]|[A-Z]{{2,3}}\b|lira|euro|yen)))"
)
_TIME = r"[^;\d]{0,45}?(?P<answer>\d\d?:\d\d|\d\d? ?[ap]m)"
_SIZE = rf"(?P<answer>{_AMOUNT}) ?(?:k?m|ft|feet|miles|(?:kilo)?met(?:re|er)s)\b(?: \([^)]*\))?"
_DIMENSION = "(?P<size>high|tall|long|wide|deep)"
_ABOUT = "(?:about |around |some |over |nearly |only )?"
_TEMPLATES = {
    rf"{_SUBJECT} (?P<was>was|were) (?P<verb>{_EVENT}){_YEAR}": "When {was} {subject} {verb}?",
    rf"^(?P<verb>(?i:{_EVENT})){_YEAR}": "When was {subject} {verb}?",
    rf"{_SUBJECT} (?P<verb>open)ed{_YEAR}": "In what year did {subject} {verb}?",
    rf"{_SUBJECT} dates from (?P<answer>\d{{3,4}})\b": "From what year does {subject} date?",
    rf"^(?:Entry|Admission|Entrance)\b{_PRICE}": "How much is admission to {subject}?",
    rf"{_SUBJECT} costs{_PRICE}": "How much does {subject} cost?",
    rf"{_SUBJECT} (?P<verb>open|close|leave|start|depart)s{_TIME}": "What time does {subject} {verb}?",
    rf"{_SUBJECT} is open{_TIME}": "What time does {subject} open?",
    rf"{_SUBJECT} (?:is|stands) {_ABOUT}{_SIZE} {_DIMENSION}": "How {size} is {subject}?",
    rf"{_SUBJECT} has {_ABOUT}(?P<answer>{_AMOUNT}) (?P<noun>[a-z]+s)\b": "How many {noun} has {subject}?",
}
_NO_SUBJECT = re.compile(
    r"(?:This|That|These|They|He|She|His|Her|Its|Their|There|But|And|If|When|In|On|At)\b"
)

# Things that guides seldom tell, each with the words by which one that did would give itself away.
_SELDOM_TOLD = {
    "What is the phone number of {}?": r"phone|\btel\b|\+\d|\d{3}[ -]\d{2,4}[ -]\d{2}",
    "How many people work at {}?": r"employ|staff|worker|\bwork(?:s|ed)? (?:at|t?here)",
    "Who is the current director of {}?": r"director|manager|curator|headed by|run by",
    "What is the wifi password at {}?": r"password",
    "How much does parking cost at {}?": r"parking|car park|garage",
    "How much is a locker at {}?": r"locker|cloakroom|luggage",
    "What is the yearly budget of {}?": r"budget|funding|upkeep",
    "In what year did {} get electric light?": r"electri|lighting",
    "Where is the lost property office at {}?": r"lost",
    "How much does it cost to hire {} for a wedding?": r"wedding|\bhire",
}


def draft(settings: Settings, file: Path, column: Column, cap: float | None, progress: Progress) -> list[Row]:
    """Writes a new question file from the guides, and returns its rows."""
    _check_target(file, settings.guides_folder)
    with MeteredAssistant(settings, column, SpendingCap(cap), progress) as assistant:
        everything = assistant.live_index.library().passages
        passages = [passage for passage in everything if passage.language == "en"]
        random.Random(0).shuffle(passages)
        prose = " ".join(passage.text for passage in passages)
        by_heading = {passage.heading: passage for passage in passages}
        named = ((heading, place_of(passage, prose)) for heading, passage in by_heading.items())
        places = {heading: place for heading, place in named if place and place != assistant.city_name}
        if column.profile.chat:
            found = _written(passages, assistant.new_run, progress)
        else:
            found = _from_templates(passages, places)
        rows = list(islice(found, _ANSWERABLE))
    if not rows:
        raise InputError(
            "No question could be drafted. That takes English guides with years, prices, times or sizes; "
            "a profile with a chat model finds more."
        )
    # A name of one word is more often a district than a sight.
    names = sorted(dict.fromkeys(places.values()), key=lambda name: " " not in name)
    rows += _unanswerable(names or [f"the town hall of {assistant.city_name}"], everything)
    rows = [{"id": f"draft-{number:03}", **row} for number, row in enumerate(rows, 1)]
    write_questions(file, rows)
    return rows


def _check_target(file: Path, guides: Path) -> None:
    if file.exists():
        raise InputError(f"{file} exists, and --draft replaces nothing. Name a new file.")
    if file.suffix.lower() not in (".csv", ".jsonl"):
        raise InputError(f"Cannot tell which format {file} should have. End its name in .csv or .jsonl.")
    if not file.parent.is_dir():
        raise InputError(f"There is no folder {file.parent}. Make it, or name another file.")
    if file.resolve().is_relative_to(guides):
        raise InputError(f"{file} would be taken for a guide. Name a file outside {guides}.")


def _row(question: str, answer: str, sentence: str, passage: Passage) -> Row:
    asked = {"kind": "guide", "lang": "en", "question": question, "answers": [answer]}
    return asked | {"evidence": sentence, "source": passage.location}


def _from_templates(passages: list[Passage], places: dict[str, str]) -> Iterator[Row]:
    rows = [
        _row(*asked, sentence, passage)
        for passage in passages
        for sentence in passage.sentences
        if (asked := ask_about(sentence, places.get(passage.heading)))
    ]
    distinct = {(row["question"], *row["answers"]): row for row in rows}
    answers = Counter(question for question, _ in distinct)
    return (row for row in distinct.values() if answers[row["question"]] == 1)


def _written(passages: list[Passage], new_run: Callable[[], Run], progress: Progress) -> Iterator[Row]:
    """Has the chat model write a question on each passage's first sentence with a name or a number."""
    telling = (
        (passage, sentences[0])
        for passage in passages
        if (sentences := [s for s in passage.sentences if 40 < len(s) < 300 and re.search(r"\d| [A-Z]", s)])
    )
    kept: set[str] = set()
    for passage, sentence in islice(telling, _MOST_CALLS):
        run = new_run()
        progress("Drafting questions", len(kept), _ANSWERABLE)
        try:
            written = run.model.complete(
                Prompt(_INSTRUCTIONS, f"({passage.heading}) {sentence}", 40, _EXAMPLES)
            )
        except CapReachedError:
            if kept:
                return
            raise
        question = tidy(written or "")
        if question not in kept and (answer := _confirmed_answer(question, sentence, passage, run)):
            kept.add(question)
            yield _row(question, answer, sentence, passage)


def _confirmed_answer(question: str, sentence: str, passage: Passage, run: Run) -> str | None:
    if not question.endswith("?") or question.count("?") > 1:
        return None
    [span] = run.encoders.reader.read(question, [passage.headed_text])
    answer = passage.headed_text[span.start : span.end].strip(" .,;:()")
    answer = re.sub(r"(?i)^(?:the|an?|in|at|about|around) ", "", answer)
    is_short = 0 < len(answer.split()) <= _LONGEST_ANSWER_WORDS
    is_new = holds_answer(sentence, [answer]) and not holds_answer(question, [answer])
    return answer if span.margin >= _LEAST_MARGIN and is_short and is_new else None


def _unanswerable(places: list[str], passages: list[Passage]) -> list[Row]:
    questions: dict[str, None] = {}
    for turn in range(_UNANSWERABLE):
        if options := list(unanswerable_about(places[turn % len(places)], passages)):
            questions[options[turn % len(options)]] = None
    return [{"kind": "unanswerable", "lang": "en", "question": question} for question in questions]


def place_of(passage: Passage, prose: str) -> str | None:
    """Returns the end of the nearest heading that the guides use as a name: "Visiting [Old Tower]"."""
    for heading in reversed([passage.title, *(passage.section or "").split(" › ")]):
        words = heading.split()
        for name in (" ".join(words[start:]) for start in range(len(words))):
            if name[0].isupper() and re.search(rf"\b[a-z]+,? {re.escape(name)}\b(?! [A-Z])", prose):
                return f"the {name}" if prose.count(f"he {name}") * 2 > prose.count(name) else name
    return None


def ask_about(sentence: str, place: str | None) -> tuple[str, str] | None:
    """Returns a question that the sentence answers and its answer, if a template fits."""
    for pattern, template in _TEMPLATES.items():
        if found := re.search(pattern, sentence):
            parts = found.groupdict()
            if subject := _standing_alone(parts.get("subject", "It"), place):
                parts |= {"subject": subject, "verb": parts.get("verb", "").lower()}
                return template.format(**parts), found["answer"]
    return None


def _standing_alone(subject: str, place: str | None) -> str | None:
    if subject == "It":
        return place
    if _NO_SUBJECT.match(subject) or re.search(r"\b(?:and|which|that|is|was|it)\b", subject):
        return None
    subject = re.sub(r"^(?:The|An?)\b", lambda article: article[0].lower(), subject)
    if subject != subject.lower():
        return subject
    if place and subject.split()[-1] in place.lower().split():
        return place
    if place:
        return f"{subject} at {place}"
    return subject if len(subject.split()) > 2 else None


def unanswerable_about(place: str, passages: list[Passage]) -> Iterator[str]:
    """Yields questions whose subject no passage that names the place so much as touches on."""
    name = place.removeprefix("the ").lower()
    told = " ".join(text for passage in passages if name in (text := passage.headed_text.lower()))
    return (template.format(place) for template, cue in _SELDOM_TOLD.items() if not re.search(cue, told))

"""Giving a follow-up its subject from the conversation."""

import re
from dataclasses import replace

from localguide.language.folding import terms
from localguide.pipeline.evidence.answerability import is_a_sentence
from localguide.pipeline.state import Run
from localguide.pipeline.understanding.query import Query

# Things that any place has. A question made of these alone cannot be about anything new.
_ATTRIBUTES = frozenset(
    terms(
        "tell know much many long tall high big old far cost price fee fare ticket entry entrance admission "
        "free open close hour time day year build built design architect history name "
        "mean call get go reach take visit see worth famous nearest stop station address book "
        "inside include offer information suggest recommend best good child children student like want "
        "need often run"
    )
)
_THING = r"\b(?:it|they|them|(?:that|this) (?:one|place)|(?:that|this)(?=\W*$)|(?<=\bin )one|(?<=get )one)\b"
_SWAP = re.compile(
    r"(?i)(?:(?:and )?(?:what|how) about|and) (?:(?P<preposition>to|from|in|at|on|for|by) )?(?:the )?"
    r"(?!wh|how\b|is\b|are\b|do|can\b)(?P<thing>\S+?(?: \S+?){0,3})\W*"
)
_OPENS_NEW_TOPIC = re.compile(r"(?i)\W*(?:(?:and|what about|how about) (?:the|a|an)|what is an?)\b")
_ASKS_OF_IT = r"(?i)(?:how \w+ )?(?:is|does|was) it\b"
# In "Is there a lift up Castle Hill?", the subject is the lift.
_ASKS_FOR_A_THING = re.compile(r"(?:[Ii]s|[Aa]re) there (?:an? |any )?+[a-z]")
_DUMMY_IT = re.compile(
    r"\bit\b.*\b(?:to (?!get there|go there)\w+|rain|snow)\b|\bit(?:'s| is)? (?:safe|possible)"
)


def with_subject(query: Query, history: list[str], run: Run) -> Query:
    """Returns the query with the subject of the conversation put in, unless it stands alone."""
    if history and (repeated := _same_question_about(query, history[-1], run)):
        return replace(query, text=repeated)
    if not history or _stands_alone(query, run):
        return query
    subject, role, earlier = _subject(history, run)
    if not subject:
        return query
    if query.language != "en":
        return replace(query, text=f"{subject}: {query.text}", subject=subject)
    depends = not _names(query, run) and (_refers_back(query) or not _own_terms(query.text, run))
    text, in_context = _put_in(query.text, subject, role), f"{earlier} {query.text}"
    if not depends and not is_a_sentence(query.text):
        # A word or two with a matter of its own, such as "tipping", is more often a new question.
        return replace(query, in_context=text)
    is_a_name = _names(Query(subject, "en"), run) and not _ASKS_FOR_A_THING.match(earlier)
    if depends and not is_a_name:
        # Words picked from the earlier question make a poor subject, so it is kept whole.
        text, in_context = in_context, text
    alone = None if depends else query.text
    return replace(query, text=text, subject=subject, alone=alone, in_context=in_context)


def earlier_subject(history: list[str], run: Run) -> str:
    """Returns what the conversation is about, or "" where there is none."""
    return _subject(history, run)[0]


def names_its_subject(query: Query, run: Run) -> bool:
    """Returns whether it means the same without a photograph. "How much is the tea?" does not."""
    if _refers_back(query) or re.search(r"(?i)\b(?:this|these|here)\b", query.text):
        return False
    is_general = query.language == "en" and not query.figure and bool(_own_terms(query.text, run))
    return is_general or bool(_names(query, run))


def _same_question_about(query: Query, previous: str, run: Run) -> str | None:
    """Returns the previous question with one part swapped, for a follow-up like "And to the harbour?"."""
    swap = _SWAP.fullmatch(query.text)
    if query.language != "en" or swap is None or run.language_of(previous) != "en":
        return None
    earlier = Query(run.library.vocabulary.correct_spelling(previous), "en")
    if swap["preposition"]:
        old = rf"(?i)\b{swap['preposition']} (?:(?! to | from )[^?,.])+"
        parts = list(re.finditer(old, earlier.text))
        return earlier.text.replace(parts[-1][0], f"{swap['preposition']} {swap['thing']}") if parts else None
    topic = _topic(earlier, run) if _names(earlier, run) and _names(query, run) else ""
    return earlier.text.replace(topic, swap["thing"]) if topic and topic in earlier.text else None


def _stands_alone(query: Query, run: Run) -> bool:
    if query.language != "en":
        chances = run.intents.chances(query)
        return bool(_names(query, run)) or not (chances.of("followup") > 0.4 or query.asks("refers_back"))
    if names := _names(query, run):
        # "Is it far from the Town Hall?" names one place and still asks about another.
        opening = query.text.partition(names[0])[0]
        return not (re.match(_ASKS_OF_IT, opening) and _refers_back(query))
    if _OPENS_NEW_TOPIC.match(query.text) or len(_own_terms(query.text, run)) > 2 or query.wants_list:
        return bool(_own_terms(query.text, run)) and not _refers_back(query)
    return False


def _refers_back(query: Query) -> bool:
    return query.asks("refers_back") and not _DUMMY_IT.search(query.text.lower())


def _own_terms(text: str, run: Run) -> list[str]:
    return [term for term in terms(text) if term not in _ATTRIBUTES and term not in terms(run.city.name)]


def _names(query: Query, run: Run) -> list[str]:
    """Returns the words of a question that name something, the city apart."""
    names = run.names.found_in(query.text, query.language)
    return [word for name in names for word in re.findall(r"[\w-]+", name.written)]


def _subject(history: list[str], run: Run) -> tuple[str, str, str]:
    """Returns the last self-contained question's topic, the role since asked for, and their wording."""
    role = ""
    for position in reversed(range(len(history))):
        text = history[position]
        if run.intents.is_small_talk(text):
            continue
        language = run.language_of(text, history[:position])
        earlier = Query(run.library.vocabulary.correct_spelling(text, language), language)
        if who := re.match(r"(?i)who (?:was|is) (?:the|its) (\w+)", text):
            role = role or who[1]
        own_topic = language == "en" and _own_terms(text, run) and re.match(r"(?i)what (is|are) |tell", text)
        if position == 0 or _stands_alone(earlier, run) or (own_topic and not _refers_back(earlier)):
            asked = dict.fromkeys([earlier.text, *history[position + 1 :][-1:]])
            return _topic(earlier, run), role, " ".join(f"{it.rstrip('?.')}?" for it in asked)
    return "", role, ""


def _topic(query: Query, run: Run) -> str:
    names = _names(query, run)
    if query.language != "en":
        return " ".join(names) or _heading_of_best_passage(query, run)
    phrases: list[list[str]] = [[]]
    for word in re.findall(r"[\w-]+", query.text):
        if word in names or (_own_terms(word, run) and not (phrases[-1] and word.endswith("ed"))):
            phrases[-1].append(word)
        elif phrases[-1]:
            phrases.append([])
    named = [phrase for phrase in phrases if set(phrase) & set(names)]
    chosen = max(named, key=len) if named else [word for phrase in phrases for word in phrase][:4]
    return " ".join(chosen)


def _heading_of_best_passage(query: Query, run: Run) -> str:
    """Returns the nearest passage's heading, which stands in for a name in another script."""
    nearest = run.library.by_meaning(query.text)
    return run.library.passages[nearest[0][0]].heading if nearest else ""


def _put_in(text: str, subject: str, role: str) -> str:
    person = f"the {role} of {subject}" if role else subject
    for pattern, words in (
        (r"\b(?:its|their)\b", f"{subject}'s"),
        (r"\b(?:his|her)\b", f"{person}'s"),
        (r"\b(?:he|him|she)\b", person),
        (r"(?:(?<=get )|(?<=go )|(?<=goes ))there\b", f"to {subject}"),
        (r"(?<!is )(?<!are )\bthere\b(?! is| are)", f"at {subject}"),
        (r"(?<=do )they\b|(?<=did )they\b", f"they, for {subject},"),
        (_THING, subject),
    ):
        if found := re.search(pattern, text, re.IGNORECASE):
            return text[: found.start()] + words + text[found.end() :]
    return f"{text.rstrip('?.! ')} at {subject}?"

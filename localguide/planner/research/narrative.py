"""A default field from a sentence whose subject is something else.

Loose rules propose the words, and the pipeline's grader and reader must find the same answer. Neither is
enough alone: asked where a palace is, the reader gladly says where the chapel in its grounds is.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import islice

from localguide.language.folding import aligned_words, terms
from localguide.pipeline.state import Run
from localguide.places.subjects import PROPER, is_landmark
from localguide.planner.research.descriptions import A_KIND, AT, located
from localguide.planner.research.filling import Candidate, Rule
from localguide.planner.research.lines import KINDS, NAME, NEIGHBOURS, TRANSPORT, MarkedLine, names_something
from localguide.planner.research.terms import price_from
from localguide.planner.research.typed import NEGATED

_SENTENCES_READ = 3
_APPOSED = (
    re.compile(rf"{NAME}, ((?:an?|the|one of) [^,;:()]+)"),
    re.compile(rf"\b((?:an?|the) (?:[\w-]+ ){{1,3}}?[\w-]+),? (?:known as|called) {NAME}"),
)
_IS = r"\b(?:is|are|was|were|has|have|stands?|lies?|sits?)\b"
# The first verb after the name, which may be one of a list.
_STANDS = re.compile(
    rf"(?:^|, |and |including |\(){NAME}(?:(?!{_IS}|\b(?:which|that|where|whose|while|but)\b)[^;:])*"
    rf"\b(?:are|stand|lie|sit|(?<=[§,)] )(?:is|stands|lies|sits)) "
    rf"(?:all |both )?(?:located |situated |found )?((?:{AT}|around ).+)"
)
_HERE_STANDS = re.compile(rf"^({AT}[^,;]+),? (?:is|stands|lies|sits|rises) (?:the (?:[\w-]+ ){{0,2}})?§")
_COSTS = r"(?:is|are|costs?|of) (?:an extra |now |(?:essential|entire|complete|current)ly )?"
_CHARGE = re.compile(rf"\b(?:tickets?|entry|entrance|admission|fee) {_COSTS}")
_OWN_CHARGE = re.compile(rf"\b(?:since|because|but) {NAME} {_COSTS}")
_NOT_ITS_PRICE = re.compile(
    rf"\b(?:{TRANSPORT}|{NEIGHBOURS}|fares?|combi\w*|joint|with|if|unless|when|was|were|used to|will|"
    r"until|child(?:ren)?|students?|seniors?|residents?|citizens?|holders?)\b"
)
_AMONG = re.compile(rf"(?:^|, |and ){NAME}(?:$|,| and)")
_LINE = re.compile(rf"(?i)(?:the )?({TRANSPORT} (?:line )?\w*\d\w*) ")


def candidates(
    field: str, lines: Sequence[MarkedLine], run: Run, has_time_left: Callable[[], bool]
) -> list[Candidate]:
    """Returns the values for a field that a loose rule proposes and the reader confirms."""
    if field == "how_to_get_there":
        return [stop for line in lines if (stop := _stop_for_it(line, run))]
    if field not in _ASKED:
        return []
    question, rule = _ASKED[field]
    city = run.city.name
    proposed = ((line, text) for line in lines if (text := rule(line)) and not is_only_the_city(text, city))
    return [
        Candidate(text, (line.source,))
        for line, text in islice(proposed, _SENTENCES_READ)
        if has_time_left() and _is_answer(text, question.format(line.place.name), line, run)
    ]


def is_only_the_city(where: str, city: str) -> bool:
    """Returns whether a location says no more than the city, with or without its country."""
    return re.fullmatch(rf"in {re.escape(city)}(?:, {PROPER})?", where) is not None


def _is_answer(text: str, question: str, line: MarkedLine, run: Run) -> bool:
    sentence = line.remark.text
    if kind := _by_its_kind(line):
        sentence = f"{sentence[: kind.start()]}{line.place.name}{sentence[kind.end() :]}"
    passage = replace(line.remark.passage, sentences=(sentence,), lead=None)
    [span] = run.encoders.reader.read(question, [passage.headed_text])
    answer = passage.headed_text[span.start : span.end]
    return span.margin > 0 and not set(terms(answer)).isdisjoint(terms(text))


def _by_its_kind(line: MarkedLine) -> re.Match[str] | None:
    """Returns the "tower" of "the tower", while a tower is still the subject."""
    found = re.search(rf"(?<=the )(?:{KINDS})\b", line.marked) if line.remark.relation == "implied" else None
    return found if found and found[0] in aligned_words(line.place.name) else None


def _is_named(line: MarkedLine) -> bool:
    remark = line.remark
    return remark.relation != "passing" and not all(is_landmark(line.text, span) for span in remark.spans)


def _what_it_is(line: MarkedLine) -> str | None:
    if not _is_named(line) or NEGATED.search(line.marked):
        return None
    # A kind with a capital is part of the next name in a list.
    return next((text for text in map(line.find, _APPOSED) if text and A_KIND.search(text)), None)


def _where(line: MarkedLine) -> str | None:
    if line.remark.relation == "passing" or NEGATED.search(line.marked):
        return None
    text = line.find(_STANDS, _HERE_STANDS)
    return located(text) if text else None


def _price(line: MarkedLine) -> str | None:
    marked = line.marked
    if kind := _by_its_kind(line):
        marked = marked[: kind.start()] + "§" * len(kind[0]) + marked[kind.end() :]
    elif not _is_named(line):
        return None
    others = "".join(" " if mark == "§" else letter for mark, letter in zip(marked, line.text, strict=True))
    if names_something(others):
        return None
    # "…, since the tower is free" stands by itself, and "the walk to the tower is free" does not.
    if charge := _OWN_CHARGE.search(marked):
        start = charge.start()
    else:
        charge, start = _CHARGE.search(marked, marked.index("§")), 0
    is_ours = not _NOT_ITS_PRICE.search(marked, start)
    return price_from(line, charge, len(marked)) if charge and is_ours else None


def _stop_for_it(line: MarkedLine, run: Run) -> Candidate | None:
    """Returns the stop from a list such as "High Street (for the Clock Tower)", which needs no reader."""
    stops = re.finditer(rf"{PROPER} \(for ([^()]*)\)", line.text)
    ours = (it[0] for it in stops if _AMONG.search(line.marked[slice(*it.span(1))]))
    if not (stop := next(ours, None)):
        return None
    sources = [line.source]
    if line.text.startswith("It "):
        sources.insert(0, line.remark.passage.cite(_sentence_before(line, run)))
    ridden = _LINE.match(sources[0].quote)
    return Candidate(f"{ridden[1]} … {stop}", tuple(sources)) if ridden else None


def _sentence_before(line: MarkedLine, run: Run) -> str:
    passage, position = line.remark.passage, line.remark.position
    if position:
        return passage.sentences[position - 1]
    before = run.library.neighbour(passage, -1) if passage.lead else None
    return before.sentences[-1] if before else ""


_ASKED: dict[str, tuple[str, Rule]] = {
    "what_it_is": ("What is {}?", _what_it_is),
    "where": ("Where is {} located?", _where),
    "price": ("How much does it cost to enter {}?", _price),
}

"""The text of a visitor's photograph, as passages and as evidence."""

import re
from dataclasses import replace

from localguide.language.cues import cues_in_turn
from localguide.language.figures import currencies, has_price, has_time
from localguide.language.folding import terms
from localguide.language.sentences import split_sentences
from localguide.library.chunking import PASSAGE_LENGTH
from localguide.library.documents import Passage
from localguide.pipeline.evidence.answerability import asks_yes_or_no
from localguide.pipeline.findings import Excerpt
from localguide.pipeline.state import Run
from localguide.pipeline.understanding.query import Query
from localguide.tools.direct_reply import DirectReply

LOCATION = "photograph"

_BARE_PRICE = re.compile(r"(?<![\d:.\-–])(?<![-–] )\d{1,5}(?:[.,]\d\d?)?$")
_ONLY_A_PRICE = re.compile(r"\W{0,2}[\d.,]+ ?\S{0,5}")
_HEADING = re.compile(r"[^\W\d][^\d,.]{2,30}")
_SHORT_SIGN = 240
_LEAST_MENU, _MOST_PRICES = 3, 6
# Words of a question that do not say which line is meant.
_ASKING = frozenset(
    terms(
        "much price cost fare fee ticket entry entrance admission pay time hour open opening close closing "
        "shut late early sign menu photo picture say place get buy one allowed permitted bring take please"
    )
)


def passages_of(lines: list[str], visitors: str, run: Run) -> list[Passage]:
    """Returns the lines as passages. A priced line stands alone, and the lines between stay together."""
    language = run.language_of(" ".join(lines))
    blank = Passage((), run.languages[visitors].say("photo.title"), LOCATION, language=language)
    passages: list[Passage] = []
    heading, is_open = None, False
    for line in _unwrapped(lines):
        if _is_priced(line) and len(line) <= _SHORT_SIGN:
            passages.append(replace(blank, sentences=(line,), lead=heading))
            is_open = False
            continue
        heading = line if _HEADING.fullmatch(line) and not line[0].islower() else heading
        for sentence in split_sentences(line):
            if is_open and len(passages[-1].text) + len(sentence) < PASSAGE_LENGTH:
                passages[-1] = replace(blank, sentences=(*passages[-1].sentences, sentence))
            else:
                passages.append(replace(blank, sentences=(sentence,)))
            is_open = True
    return passages


def _unwrapped(lines: list[str]) -> list[str]:
    joined: list[str] = []
    for line in lines:
        runs_on = line[0].islower() or (_ONLY_A_PRICE.fullmatch(line) and _is_priced(line))
        if joined and runs_on and not (_is_priced(joined[-1]) and _is_priced(line)):
            joined[-1] += f" {line}"
        else:
            joined.append(line)
    return joined


def _is_priced(line: str) -> bool:
    return has_price(line) or (_BARE_PRICE.search(line) is not None and not has_time(line))


def is_a_menu(lines: list[str]) -> bool:
    return sum(map(_is_priced, _unwrapped(lines))) >= _LEAST_MENU


def as_prose(text: str) -> str:
    """Returns a sign's lines for the safety check, which takes "NO DOGS" in capitals for hate."""
    lines = " ".join(line.lower() if line.isupper() else line for line in text.splitlines())
    return lines[:1].upper() + lines[1:]


def asks_to_read_out(question: str) -> bool:
    return any(cues.hears("read_out", question) for cues in cues_in_turn("question"))


def read_out(lines: list[str], visitors: str, run: Run) -> DirectReply:
    """Returns the whole text of the photograph as the reply."""
    language = run.languages[visitors]
    if any(run.safety.is_hateful(as_prose(line)) for line in lines):
        return DirectReply("blocked", language.say("reply.blocked"), language.code)
    text, first = "\n".join(lines), passages_of(lines, visitors, run)[0]
    notices = [
        language.notice("reply.no_model" if first.language == visitors else "reply.untranslated"),
        language.notice("photo.from_photo"),
    ]
    return DirectReply("quoted", f"{text} [1]", first.language, [first.cite(text)], notices)


def listed_evidence(query: Query, passages: list[Passage]) -> list[Excerpt]:
    """Returns the lines that name what is asked. The encoders know prose, and miss "Tea 20" or "No dogs"."""
    thing = _thing(query)
    if query.figure == "price":
        priced = [passage for passage in passages if _is_priced(passage.text)]
        if len(priced) < _LEAST_MENU:
            # Away from a menu, a bare number is as likely a platform's.
            priced = [passage for passage in priced if currencies(passage.text)]
        named = (
            [passage for passage in priced if thing <= set(terms(passage.text))]
            or [passage for passage in priced if thing <= _terms_of(passage)]
            or _named_in_full(query, priced)
        )[: _MOST_PRICES + 1]
        text = "\n".join(passage.text for passage in named)
        return [Excerpt(named[0], text, 1.0)] if 0 < len(named) <= _MOST_PRICES else []
    if query.figure == "hours":
        passages = [passage for passage in passages if has_time(passage.text)]
    elif query.figure or not (thing and asks_yes_or_no(query.core)):
        return []
    signs = [it for it in passages if thing <= _terms_of(it) and len(it.text) <= _SHORT_SIGN]
    return [Excerpt(sign, "\n".join(sign.sentences), 1.0) for sign in signs[:2]]


def _named_in_full(query: Query, priced: list[Passage]) -> list[Passage]:
    """Returns the priced lines whose whole name is in a foreign question, whose subject is unknown."""
    if query.language == "en" and not query.original:
        return []
    asked = set(terms(query.original or query.text))
    names = ((passage, set(terms(re.split(r"\d", passage.text)[0]))) for passage in priced)
    named = [(passage, name) for passage, name in names if name and name <= asked]
    return [passage for passage, name in named if not any(name < other for _, other in named)]


def trusted(query: Query, evidence: list[Excerpt]) -> list[Excerpt]:
    """Returns the graded evidence without another dish's price, and with each short sign whole."""
    if query.figure == "price" and query.language == "en":
        thing = _thing(query)
        evidence = [e for e in evidence if e.passage.language != "en" or thing <= _terms_of(e.passage)]
    kept: dict[str, Excerpt] = {}
    for excerpt in evidence:
        is_short = len(excerpt.passage.text) <= _SHORT_SIGN
        text = "\n".join(excerpt.passage.sentences) if is_short else excerpt.short.text
        kept.setdefault(text, replace(excerpt, text=text, gist=None))
    return list(kept.values())


def _thing(query: Query) -> set[str]:
    return set(terms(query.core)) - _ASKING


def _terms_of(passage: Passage) -> set[str]:
    return set(terms(f"{passage.lead or ''} {passage.text}"))

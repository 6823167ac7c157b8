"""Questions made without a model, from the years, prices, times and sizes in English sentences."""

import re
from collections.abc import Iterator

from localguide.language.folding import CURRENCY_SIGNS
from localguide.library.documents import Passage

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

"""The words that say what a place is, where, how to reach it and how long to stay. The rules read English."""

import re

from localguide.language.figures import has_price, has_time
from localguide.places.subjects import PROPER
from localguide.planner.research.lines import KINDS, NAME, TRANSPORT, MarkedLine, names_something

_DEFINED = re.compile(
    r"(?:is|are|'s) (?:now )?(?:an?|the|one of(?! the (?:few|two|three|four|five|six)\b)|two|three|four|"
    r"\w+'s) (?!(?:\S+ ){0,2}?(?:walk|ride|drive|stroll|minutes?|must|bit|little|lot|few|same|way|good|"
    r"great)\b|\d+[- ]min)"
)
_SHOWS = re.compile(
    r"(?:shows|houses|holds|displays|exhibits|sells|contains|keeps|joins|spans|crosses|commemorates) |"
    r"(?:was|were) (?:once )?(?:an?|the) |is (?:famous|known|dedicated|devoted) (?:for|to) "
)
_NO_DESCRIPTION = re.compile(
    r"(?:in|if|on|when|you|your|do|don't|while|although|be|check|see|try|go|get|take|visit|for|at|as|with|"
    r"there|we|i|by|no|not|open|closed|free|daily|book|call|from|near|just|only|also|every|"
    r"the (?:address|opening|price|phone)|directions|entry|admission|tickets?|allow|highlights|enter|come|"
    r"expect|ask|within|the \w+ (?:of|is))\b|[^\w§]|\w+ \w+ is located"
)
_AFTER_LABEL = re.compile(r"(?::|[-–—]|\.) ")
_WORDS_TO_THE_KIND = 14
A_KIND = re.compile(
    rf"\b(?:{KINDS}|restaurant|cafe|bar|pub|club|hotel|shop|store|supermarket|mall|complex|cinema|exhibition|"
    r"theat(?:re|er)|collection|deck|viewpoint|monument|memorial|statue|building|hall|square|street|beach|"
    r"library|convent|cemetery|stadium|cent(?:re|er)|headquarters|place|ruin|site|lift|elevator|art|frescoe|"
    r"view)s?\b"
)
AT = (
    r"(?:in|on|at|beside|behind|opposite|facing|near|next to|close to|between|inside|within|above|below|off|"
    r"along|across|overlooking|(?:(?:just|about|some|\d\S*|a|m|km|(?:kilo)?met(?:re|er)s?) )*"
    r"(?:(?:north|south)?-?(?:east|west)?(?<=t|h) of|below|outside))\b"
)
_STANDS = re.compile(
    r"(?:(?:is|are|'s) (?:located |situated |sited |found |housed )?|(?:stands?|lies?|"
    rf"sits?) )((?:{AT}|by\b).+)"
)
_SOMEWHERE = re.compile(rf"(?<= ){AT}")
# "The oldest church in Europe" and "a bell cast in Bremen" do not say where it is.
_NOT_A_LOCATION = re.compile(
    r"\b(?:\w{2,}(?<![wr])est|best|most|only|first|kind|with|built|made|cast|born|copy|replica)\b|"
    r"(?<!locat)(?<!situat)(?<!group)ed $"
)
_NOT_A_PLACE = re.compile(
    r"(?i)\b(?:style|centur\w+|period|era|times|hono?ur|memory|list|war|world|1\d{3})\b"
)
_END_OF_LOCATION = re.compile(
    r";|\. (?=It\b|The )|,? (?:and (?:is|was|has|it)|but|while|which|where|that|with|"
    r"opens?(?= \w+ ?\d| daily| \d))\b"
)

_ADDRESS = re.compile(rf"^(?:the )?address (?:of|for) {NAME}(?: is|:) (.+)")
_ADDRESS_LABEL = re.compile(r"(?:(?:the|its) )?(?:address|location)(?: is|:) ([^;]+)")
_LISTED_ADDRESS = re.compile(rf"^\W*{NAME}, ((?:[^(),☏@+]+)(?:, \d[\w/-]*)?)(?= \(|, [☏+]|, tel|$)")

_DIRECTIONS_TO = re.compile(rf"^(?:directions|getting) to {NAME}: (.+)")
_TO_REACH = re.compile(rf"^to (?:reach|get to) {NAME}, (.+)")
_NEAREST = r"(?:the )?(?:nearest|closest) (?:\w+ )?(?:stop|station|pier|metro|subway)s?"
_NAMED_WAY = re.compile(
    rf"^{_NEAREST} (?:to|for) {NAME} (?:is|are) |"
    rf"^(?:take|ride|catch|board) .*\b(?:{TRANSPORT}|line)\b.* (?:for|to|to reach) {NAME}$|"
    rf"^to (?:reach|get to) {NAME} (?!from [^,]*$)|"
    rf"^you can (?:walk|get) to {NAME} (?:from|by) |^you can reach {NAME} (?:from|by|on) |"
    rf"^{TRANSPORT}\b.* (?:stops?|goes|go|runs?) (?:right )?(?:at|to|outside|near|by) {NAME}$"
)
_WAY_LABEL = re.compile(r"(?:getting there|how to get there|directions|access|metro|subway|tram|bus): [^;]")
_REACHED = re.compile(
    rf"(?:is|are|can be) (?:\w+ )?(?:reached|served|accessible) (?:by|via|from|on foot)\b|"
    rf"is (?:about |only |just )?an? \S+(?: minutes?'?)? walk from .*\b(?:{TRANSPORT}|stop)\b"
)
_UNNAMED_WAY = re.compile(
    rf"{_NEAREST} (?:is|are) |to get (?:there|here),? |"
    rf"(?:take|ride|catch) (?:the |an? )?(?:\S+ )?(?:{TRANSPORT}|line)\b.* (?:to|from) |"
    rf"(?:tram|bus|metro|line) \w*\d.* (?:stops?|go|goes|runs?) (?:at|to|outside|near) "
)
_ELSEWHERE = re.compile(
    r"\b(?:not|never|don't|avoid|onwards?|back|return|continue|afterwards|from here|used to)\b"
)
_LISTED_WAY = re.compile(rf"^\W*{NAME}[^()]*\(([^()]*\b(?:{TRANSPORT}|line)\b[^()]*)\)")

_COUNT = (
    r"(?:\d[\d./ –-]*+|(?:half an?|an?|one|two|three|four|five|ten|fifteen|twenty|thirty|forty|"
    r"ninety|few|couple of|several|good|full|whole|or|to|and|half) )"
)
_SPELL = (
    rf"((?:(?:at least|about|around|roughly|up to|only|just) )?{_COUNT}+"
    r"(?:hours?|hrs?|minutes|mins?|day|morning|afternoon)\b(?: and a half| or (?:two|more|so))?)"
)
_ALLOW = (
    r"(?:allow|allot(?:ting)?|spend|set aside|budget|plan (?:on|for)|you(?: will|'ll)? need)(?: yourself)?"
)
_TO_SEE = r"to (?:see|visit|explore|tour|go round|walk (?:round|around|through))"
_TIME_FOR = (
    re.compile(rf"\b{_ALLOW} {_SPELL} (?:for(?: a visit to)?|at|in|{_TO_SEE}) {NAME}(?:$|[,;]| if| because)"),
    re.compile(
        rf"^(?:an?|the) (?:\w+ )?(?:visit|tour) (?:to|of) {NAME} (?:\w+ )?(?:takes|lasts|needs) {_SPELL}"
    ),
)
_TIME_HERE = (
    re.compile(
        rf"{_ALLOW} {_SPELL}(?:$|[,;]| here| there| for (?:it|(?:an?|the|your) visit)| {_TO_SEE}(?: it|"
        r" everything|$))"
    ),
    re.compile(rf"(?:an?|the) (?:\w+ )?visit (?:\w+ )?(?:takes|lasts|needs) {_SPELL}"),
    re.compile(rf"(?:takes|needs) {_SPELL} {_TO_SEE}"),
    re.compile(rf"(?:time (?:needed|required|to allow)|(?:suggested )?duration): {_SPELL}"),
)


def what_it_is(line: MarkedLine) -> str | None:
    """Returns the words that define the place."""
    if line.remark.relation == "implied" and not line.remark.in_listing:
        return None
    if line.remark.relation == "implied":
        # In a listing, what follows the name, the address and the hours.
        is_first = not re.search(r"(?:\b[a-z]{3,} ){3}", re.sub(r"^[^.]*§[^.:]*|\d[^.]*", "", line.earlier))
        return _description(line, 0) if "§" in line.earlier and is_first else None
    if line.remark.relation != "subject" or line.predicate is None:
        return None
    if _DEFINED.match(line.marked, line.predicate):
        return re.split(r", so |; ", line.text)[0]
    label = _AFTER_LABEL.match(line.marked, line.predicate)
    return _description(line, label.end()) if label and not line.is_row else None


def what_it_holds(line: MarkedLine) -> str | None:
    """Returns a sentence on what the place shows or was, for where nothing defines it."""
    if line.remark.relation == "implied" and line.predicate and _DEFINED.match(line.marked, line.predicate):
        return line.text if A_KIND.search(line.marked, line.predicate) else None
    if line.remark.relation != "subject" or line.predicate is None:
        return None
    return line.text if _SHOWS.match(line.marked, line.predicate) else None


def _description(line: MarkedLine, start: int) -> str | None:
    text, marked = line.text[start:], line.marked[start:]
    names_a_kind = A_KIND.search(" ".join(marked.split()[:_WORDS_TO_THE_KIND]))
    is_about_another = re.match(rf"(?:The )?{PROPER} (?:is|was) ", text) and "§" not in marked
    is_prose = 2 * sum(word.istitle() for word in text.split()[1:]) < text.count(" ")
    is_prose = is_prose and not has_price(text) and not has_time(text)
    is_description = is_prose and names_a_kind and not (is_about_another or _NO_DESCRIPTION.match(marked))
    return text if is_description else None


def address(line: MarkedLine) -> str | None:
    """Returns the place's street address."""
    if value := line.find(_ADDRESS) or line.find_in_clause(_ADDRESS_LABEL):
        return value
    value = line.find(_LISTED_ADDRESS) if line.remark.relation == "subject" else None
    is_address = value and value[0].isalnum() and not value[0].islower() and not has_time(value)
    return value if is_address and not re.search(r"\b(?:is|are|was|has|and)\b", value or "") else None


def where(line: MarkedLine) -> str | None:
    """Returns the words that say where the place stands."""
    if not line.predicate:
        return None
    if found := _STANDS.match(line.marked, line.predicate):
        return located(line.text[found.start(1) :])
    if not (defined := _DEFINED.match(line.marked, line.predicate)):
        return None
    for found in _SOMEWHERE.finditer(line.marked, defined.end()):
        before = line.marked[defined.end() : found.start()]
        if re.search(r"\b(?:which|that|who|whose|where)\b", before):
            break
        is_among_others = "one of" in defined[0] and "," not in before
        if not is_among_others and not _NOT_A_LOCATION.search(before.rpartition(",")[2]):
            return located(line.text[found.start() :])
    return None


def located(text: str) -> str | None:
    """Returns the opening words of a phrase if they name a location, and not a period or a style."""
    text = _END_OF_LOCATION.split(text)[0]
    first = text.split(",")[0]
    is_somewhere = names_something(first) or re.match(r"(?:at|on|beside|behind|opposite|next to) the ", first)
    return text if is_somewhere and not _NOT_A_PLACE.search(first) else None


def directions(line: MarkedLine) -> str | None:
    """Returns the words that say how to reach the place."""
    if value := line.find(_DIRECTIONS_TO, _TO_REACH):
        return value
    if _NAMED_WAY.match(line.marked) and not _ELSEWHERE.search(line.marked):
        return line.text
    for start, end in line.clauses():
        if _WAY_LABEL.match(line.marked, start, end):
            return line.text[start:end].split(";")[0]
        if _REACHED.match(line.marked, start, end):
            return line.text
    way = line.find(_LISTED_WAY) if line.remark.relation == "subject" and line.remark.in_listing else None
    # A bracket such as "(Hill Funicular)" gives another name, and not the way there.
    is_name = way and re.fullmatch(PROPER, way) and not re.search("Station|Stn|Line|Metro|Subway", way)
    return None if is_name else way


def likely_directions(line: MarkedLine) -> str | None:
    """Returns directions that stand under the place's own heading without naming it."""
    relation = line.remark.relation
    is_ours = relation == "implied" or (relation == "loose" and "§" in line.earlier + line.marked)
    is_way = is_ours and _UNNAMED_WAY.match(line.marked) and not _ELSEWHERE.search(line.marked)
    is_for_another = re.search(r" (?:for|to (?:see|visit|reach)) (?!the §|§)", line.marked)
    return line.text if is_way and not is_for_another else None


def time_to_allow(line: MarkedLine) -> str | None:
    """Returns the words that say how long a visit takes."""
    return line.find(*_TIME_FOR) or (None if line.follows(TRANSPORT) else line.find_in_clause(*_TIME_HERE))

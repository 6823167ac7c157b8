"""Finds the one place of the table that a reply is about. A wrong place is worse than none."""

from localguide.language.cues import cues_or_english
from localguide.language.folding import words
from localguide.library.place_table.place import Place
from localguide.pipeline.names import capitalised_words
from localguide.places.city_places import Places
from localguide.places.gazetteer import names_of, one_place
from localguide.places.tokens import tokens
from localguide.reply import Reply, Source


def subject_of(question: str, reply: Reply, places: Places) -> Place | None:
    """Returns the place on which the question and the reply's sources agree."""
    if reply.status not in {"answered", "quoted"} or not reply.sources or not places.table:
        return None
    spoken = list(dict.fromkeys([reply.visitor_language or reply.language, reply.language]))
    mentions = next(filter(None, (places.gazetteer.mentions(question, code) for code in spoken)), [])
    asked = {mention.place for mention in mentions}
    if None in asked or len(asked) > 1:
        return None

    def hears(topic: str, cue: str) -> bool:
        return any(cues_or_english(topic, code).hears(cue, question) for code in spoken)

    # An exchange rate beside a price says nothing of the subject.
    guides = [source for source in reply.sources if not source.location.startswith(("http://", "https://"))]
    headed = {_headed_by(source, places) for source in guides}
    if not (place := next(iter(asked), None)):
        place = headed.pop() if len(headed) == 1 else None
        if place is None or hears("question", "refers_back"):
            return place
        # The question may be about a fountain or a person that the place's section tells of.
        shared = capitalised_words(question) & capitalised_words(" ".join(it.quote for it in guides))
        is_of_another = shared - _own_words(place, places) or _names_another(question, place, places)
        return None if is_of_another else place
    if not headed <= {place, None}:
        return None
    if place in headed:
        return place
    # A district lends its name to its pier, and a sight is a landmark for the café beside it.
    names = places.gazetteer.only(place)
    texts = (text for source in reply.sources for text in (source.section or "", source.quote))
    is_named = any(names.mentions(text, strictness="exact") for text in texts)
    return place if is_named and not (hears("places", "near") or hears("places", "nearest")) else None


def _headed_by(source: Source, places: Places) -> Place | None:
    """Returns the place whose name is a whole heading above the quotation, unless a lower one moves on."""
    headings = [source.title, *(source.section or "").split(" › ")]
    for depth in reversed(range(len(headings))):
        if named := places.gazetteer.resolve(headings[depth], strictness="exact"):
            if not (place := one_place(named)):
                return None
            below, own = " ".join(headings[depth + 1 :]), _own_words(place, places)
            kinds = {it.kind for it in tokens(below, places.library.language) if it.text not in own}
            return None if kinds - {None, "sight"} or _names_another(below, place, places) else place
    return None


def _names_another(text: str, place: Place, places: Places) -> bool:
    return any(map(places.library.vocabulary.is_name, set(words(text)) - _own_words(place, places)))


def _own_words(place: Place, places: Places) -> set[str]:
    return set(words(" ".join([places.city, *names_of(place)])))

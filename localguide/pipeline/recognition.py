"""Which of the city's places a photograph shows, and what is said where that is in doubt.

A small model invents names, so its word alone never names a place. Every search here runs on this machine.
"""

import re
from dataclasses import dataclass

from localguide.language.catalog import Language
from localguide.language.cues import cues, cues_in_turn
from localguide.language.folding import fold, words
from localguide.library.place_table.place import Place, distance_metres
from localguide.maps.features import Position
from localguide.pipeline.names import capitalised_words
from localguide.pipeline.photograph import is_a_menu
from localguide.pipeline.state import Run
from localguide.places.kinds import SIGHTS, role_of
from localguide.places.tokens import tokens
from localguide.reply import Notice, Source
from localguide.tools.direct_reply import DirectReply

# In metres: standing at a sight, and having it in view.
_AT, _IN_VIEW = 150, 600
# Among the choices, a place that fits the description goes before one that is up to this many times nearer.
_FAVOUR = 3
_CHOICES, _SENTENCES, _PASSAGES, _RELATED = 4, 2, 12, 2
# The reranker gives less to a sentence that has nothing to do with the description.
_LEAST_RELEVANCE = -6.0
_SHORTEST_SENTENCE = 30
_OPENING = re.compile(
    r"(?i)^.{0,24}?\b(?:is|are|shows|depicts|see)(?: an? (?:photo\w*|picture|image|view) of)? "
)


@dataclass(frozen=True)
class Recognition:
    place: Place
    notice: Notice
    """Names the place, and says what that rests on."""


def asks_what_it_is(question: str) -> bool:
    return any(its.hears("what_is_it", question) for its in cues_in_turn("question"))


def recognised(
    description: str, lines: list[str], taken_at: Position | None, language: Language, run: Run
) -> Recognition | None:
    """Returns the place that the text in the picture, or the position and the description, bear out."""
    written = _named_in(" ".join(lines), run)
    if len(written) == 1 and not is_a_menu(lines):
        place = written[0]
        # A signpost or a poster names a place that is somewhere else.
        if not (taken_at and place.latitude is not None and distance_metres(place, taken_at) > _IN_VIEW):
            return Recognition(place, language.notice("photo.named_by_text", place=place.name))
    if taken_at is None or written:
        return None
    named = _named_in(description, run)
    if not named and _has_a_name(description):
        return None  # The model takes it for a sight that the city does not have.
    metres = {it: distance_metres(it, taken_at) for it in _of_its_kind(description, run)}
    in_view = sorted((it for it in metres if metres[it] <= _IN_VIEW), key=metres.__getitem__)
    if not in_view or named not in ([], in_view[:1]):
        return None
    # Any one of these alone is often wrong: a visitor at one mosque photographs the next.
    if (metres[in_view[0]] <= _AT) + (len(in_view) == 1) + bool(named) < 2:
        return None
    return Recognition(in_view[0], language.notice("photo.named_by_position", place=in_view[0].name))


def introduction(found: Recognition, language: Language, run: Run) -> DirectReply:
    """Returns the guides' first words on the place. With none, the reply only names it."""
    place = found.place
    remarks = sorted(run.places.summary(place).own, key=lambda it: not it.under_its_heading)
    remarks = [it for it in remarks if it.passage == remarks[0].passage][:_SENTENCES]
    if not remarks or any(run.safety.is_hateful(it.text) for it in remarks):
        return DirectReply("answered", place.name, language.code, [], [found.notice], [place.named])
    passage, text = remarks[0].passage, " ".join(it.text for it in remarks)
    notices = [found.notice]
    if passage.language != language.code:
        notices.append(language.notice("reply.untranslated"))
    return DirectReply(
        "quoted", f"{text} [1]", passage.language, [passage.cite(text)], notices, [place.named]
    )


def guess(description: str, lines: list[str], language: Language, run: Run) -> DirectReply:
    """Returns the description as a guess, with the likeliest places or else what the guides have like it."""
    choices = _likeliest(description, lines, run)
    notices = [language.notice("photo.guess")]
    if choices:
        notices.append(language.notice("photo.likeliest", places=", ".join(it.name for it in choices)))
    if run.here is None and _of_its_kind(description, run):
        notices.append(language.notice("photo.position_needed"))
    return DirectReply(
        "not_found",
        language.say("photo.described", description=description),
        language.code,
        notices=notices,
        places=[it.named for it in choices],
        related=[] if choices else _related(description, run),
    )


def _named_in(text: str, run: Run) -> list[Place]:
    mentions = run.places.gazetteer.mentions(text, strictness="exact")
    return list(dict.fromkeys(it.place for it in mentions if it.place))


def _subject(description: str) -> str:
    """Returns what the picture is said to be of: the dish in "This is a dish on a table near a tower"."""
    return cues("interests", "en")["definition_end"].split(fold(_OPENING.sub("", description)))[0]


def _has_a_name(description: str) -> bool:
    return not capitalised_words(description).isdisjoint(words(_subject(description)))


def _is_built(description: str) -> bool:
    kinds = {it.kind for it in tokens(description, "en")}
    return bool(kinds & SIGHTS) or cues("question", "en").hears("a_building", description)


def _of_its_kind(description: str, run: Run) -> list[Place]:
    """Returns the sights of the kind that is described, such as the towers, and any that is named."""
    named = _named_in(_subject(description), run)
    of_named = {kind for it in named for kind in run.places.summary(it).kinds}
    kinds = SIGHTS & (of_named if named else {it.kind for it in tokens(_subject(description), "en")})
    # Beside a table, a heading with no position is as likely a ticket or a tour.
    listed = (it for it in run.places.table if it.latitude is not None or not run.library.places)
    sights = (it for it in listed if kinds and role_of(it))
    return [it for it in sights if it not in named and kinds & run.places.summary(it).kinds] + named


def _likeliest(description: str, lines: list[str], run: Run) -> list[Place]:
    """Returns those named in the picture, and then those in view, named by the model or of its kind."""
    alike, named, here = _of_its_kind(description, run), _named_in(description, run), run.here
    is_a_sight = alike or named or _has_a_name(description) or _is_built(description)
    in_view = []
    if here and is_a_sight:
        in_view = [it for it in run.places.table if distance_metres(it, here) <= _IN_VIEW]
        in_view = [it for it in in_view if role_of(it) == "sight"]
        in_view.sort(
            key=lambda it: distance_metres(it, here) / (_FAVOUR if it in alike or it in named else 1)
        )
    alike.sort(key=lambda it: -run.places.prominence[it])
    # The last choices are left to the description, since a picture may have been taken earlier.
    ranked = [*_named_in(" ".join(lines), run), *in_view[: _CHOICES - 1], *named, *alike, *in_view]
    return list(dict.fromkeys(ranked))[:_CHOICES]


def _related(description: str, run: Run) -> list[Source]:
    """Returns the sentences nearest to the description, found by keyword since an embedder may be remote."""
    query = _OPENING.sub("", description)
    passages = (run.library.passages[row] for row, _ in run.library.by_keyword(query)[:_PASSAGES])
    sentences = [(text, it) for it in passages for text in it.sentences if len(text) >= _SHORTEST_SENTENCE]
    if not sentences:
        return []
    scores = run.encoders.reranker.score(query, [text for text, _ in sentences])
    ranked = sorted(zip(scores, sentences, strict=True), key=lambda it: -it[0])[:_RELATED]
    relevant = (found for score, found in ranked if score > _LEAST_RELEVANCE)
    return [passage.cite(text) for text, passage in relevant if not run.safety.is_hateful(text)]

"""The last step, which puts the reply together from whatever the others achieved."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime

from localguide.language.catalog import Language
from localguide.language.formatting import as_of
from localguide.library.recordings import AUDIO_SUFFIXES
from localguide.pipeline.closed_places import closure_notices
from localguide.pipeline.findings import Excerpt, Statement
from localguide.pipeline.freshness import about_the_date, conflict_notice
from localguide.pipeline.reply_subject import subject_of
from localguide.pipeline.state import Run, State, evidence_in
from localguide.pipeline.understanding import emergencies
from localguide.pipeline.understanding.request import Emergency, PhotoQuestion, SeveralQuestions, SmallTalk
from localguide.reply import Notice, Reply, Source, Status
from localguide.tools.direct_reply import DirectReply

_RELATED = 2
# Anything shorter is a caption.
_SHORTEST_RELATED = 60
# The encoders give less to a passage that has nothing to do with the question.
_LEAST_RELATED, _LEAST_RELEVANCE = 0.03, -10.0


def respond(state: State, run: Run) -> State:
    language = run.languages[state["language"]]
    reply = Reply(
        status="chat",
        text="",
        language=language.code,
        visitor_language=state["language"],
        route=state["route"],
        profile=run.profile.name,
        model=run.profile.chat.model if run.profile.chat else None,
    ).model_copy(update=_content(state, language, run))
    if "recognition" in state:
        sight, notice = state["recognition"]
        reply = reply.model_copy(
            update={"places": reply.places or [sight], "notices": [notice, *reply.notices]}
        )
    # A photograph's text is cited under no heading of the guides.
    if not (reply.places or state.get("photo_lines")) and (
        place := subject_of(state["question"], reply, run.places)
    ):
        reply = reply.model_copy(update={"places": [place.named]})
    if closed := closure_notices(state["request"].query, reply, state["language"], run):
        reply = reply.model_copy(update={"notices": [*closed, *reply.notices]})
    return {"reply": _with_advice(reply, language, run) if isinstance(state["request"], Emergency) else reply}


def _content(state: State, language: Language, run: Run) -> dict[str, object]:
    stock = _stock_reply(state)
    is_unanswered = stock is not None and stock[0] == "not_found"
    if found := state.get("direct_reply") or (state.get("map_reply") if is_unanswered else None):
        return {name: value for name, value in vars(found).items() if name in Reply.model_fields}
    if stock:
        status, message = stock
        is_of_photo = status == "not_found" and isinstance(state["request"], PhotoQuestion)
        text = language.say("photo.not_found" if is_of_photo else f"reply.{message}", city=run.city.name)
        related = _related(state, run) if status == "not_found" else []
        notices = list(_in_general(state, language))
        return {"status": status, "text": text, "notices": notices, "related": related}
    if (conversion := state.get("conversion")) and conversion.text:
        return _with_conversion(state, conversion, language, run)

    finding, spoken = state["finding"], state["language"]
    answered = state.get("verdict") == "passed" and state["draft_language"] == spoken
    statements = (
        state["draft"]
        if answered
        else [Statement(it.passage.laid_out(it.text), it) for it in finding.evidence]
    )
    cited = list(dict.fromkeys(statement.support for statement in statements))
    notices = [] if answered else _why_quoted(state, language, run)
    as_list = finding.query.wants_list or isinstance(state["request"], SeveralQuestions)
    return {
        "status": "answered" if answered else "quoted",
        "text": " ".join([_with_marks(statements, cited, as_list=as_list), *_age(state, language)]),
        "language": spoken if answered else cited[0].passage.language,
        "sources": [excerpt.cite() for excerpt in cited],
        "notices": list(dict.fromkeys([*notices, *_cautions(state, statements, language, run)])),
    }


def _with_advice(reply: Reply, language: Language, run: Run) -> Reply:
    """Returns the reply with the emergency number before whatever else was found."""
    advice = emergencies.advice(run.city, language)
    if reply.sources:
        return reply.model_copy(update={"text": f"{advice}\n{reply.text}"})
    return reply.model_copy(update={"status": "answered", "text": advice, "related": []})


def _stock_reply(state: State) -> tuple[Status, str] | None:
    request = state["request"]
    if isinstance(request, SmallTalk):
        return "chat", request.intent
    if state.get("verdict") == "hateful":
        return "blocked", "blocked"
    if evidence_in(state):
        return None
    has_passages = any(state.get("passages", {}).values())
    if state["route"] == "tool" or (state["route"] == "web" and not has_passages):
        return "unavailable", "unavailable"
    return "not_found", "not_found"


def _related(state: State, run: Run) -> list[Source]:
    """Returns the guides' nearest passages. A web page that does not answer is not worth reading."""
    nearest = state["finding"].nearest if "finding" in state else []
    worth_reading = [
        excerpt for excerpt in nearest if len(excerpt.text) >= _SHORTEST_RELATED and not excerpt.passage.cells
    ]
    relevant = (
        {it.passage for it in state["finding"].ranked if it.score > _LEAST_RELEVANCE} if nearest else set()
    )
    related = (
        it for it in worth_reading[:_RELATED] if it.confidence >= _LEAST_RELATED and it.passage in relevant
    )
    in_guides = (it for it in related if it.passage in run.library.passages)
    return [it.cite() for it in in_guides if not any(map(run.safety.is_hateful, it.passage.sentences))]


def _in_general(state: State, language: Language) -> Iterator[Notice]:
    """Yields the general advice as a notice, so that no program or reader takes it for the answer."""
    if general := state.get("general_advice"):
        origin = ", ".join(filter(None, [general.passage.title, general.passage.date]))
        yield language.notice("reply.in_general", text=f"“{general.text}” ({origin})")


def _with_conversion(
    state: State, conversion: DirectReply, language: Language, run: Run
) -> dict[str, object]:
    best = state["finding"].evidence[0]
    best = replace(best, text=best.sentence or best.text)
    marks = [f"[{mark}]" for mark, _ in enumerate(conversion.sources, 2)]
    notices = [language.notice("reply.untranslated")] if best.passage.language != language.code else []
    return {
        "status": "answered",
        "route": "tool",
        "text": f"{best.passage.laid_out(best.text)} [1]\n{' '.join([conversion.text, *marks])}",
        "sources": [best.cite(), *conversion.sources],
        "notices": [*notices, *_cautions(state, [Statement(best.text, best)], language, run)],
    }


def _age(state: State, language: Language) -> list[str]:
    searched_at = state.get("searched_at") if state["route"] == "web" else None
    return [as_of(searched_at, datetime.now(UTC), language)] if searched_at else []


def _with_marks(statements: Sequence[Statement], cited: list[Excerpt], *, as_list: bool) -> str:
    marked = [f"{statement.text} [{cited.index(statement.support) + 1}]" for statement in statements]
    if as_list and len(marked) > 1:
        return "\n".join("- " + line.replace("\n", "\n  ") for line in marked)
    return ("\n\n" if any("\n" in line for line in marked) else " ").join(marked)


def _why_quoted(state: State, language: Language, run: Run) -> list[Notice]:
    reason = run.model.absence or ("ungrounded" if state.get("verdict") == "ungrounded" else None)
    reason = reason or (None if run.deadline.remaining() else "out_of_time")
    foreign = state["finding"].evidence[0].passage.language != state["language"]
    codes = [code for code in (reason, "untranslated" if foreign else None) if code] or ["no_model"]
    # Programs know one code for all of a server's faults, so only the text tells them apart.
    worded_as = {"model_unavailable": run.model.fault}
    return [Notice(code=code, text=language.say(f"reply.{worded_as.get(code) or code}")) for code in codes]


def _cautions(
    state: State, statements: Sequence[Statement], language: Language, run: Run
) -> Iterator[Notice]:
    if state["route"] == "web":
        yield language.notice("reply.from_web")
        yield from (Notice(code="cached", text=age) for age in _age(state, language))
    if other := state["finding"].overruled:
        ours, theirs = (it.passage.location in run.library.own for it in (statements[0].support, other))
        yield conflict_notice(other.cite(), ours and not theirs, language)
    if isinstance(state["request"], SeveralQuestions):
        for part in state["finding"].unanswered:
            yield language.notice("reply.part_not_found", question=part.text)
    if in_reserve := state.get("map_reply"):
        # The guide's way may start somewhere else, and the map can do better once it knows where they are.
        yield from (it for it in in_reserve.notices if it.code == "position_needed")
    if state.get("trimmed"):
        yield language.notice("reply.context_trimmed")
    if isinstance(state["request"], PhotoQuestion):
        yield language.notice("photo.from_photo")
    else:
        for statement in statements:
            passage = statement.support.passage
            # Release 0.1.0 did not mark its transcripts, and they are not made again.
            is_transcribed = passage.is_transcribed or passage.location.lower().endswith(AUDIO_SUFFIXES)
            if is_transcribed and state["route"] != "web":
                yield language.notice("photo.from_audio")
            yield from about_the_date(statement.support, state["finding"].query, language)
    if conversion := state.get("conversion"):
        yield from conversion.notices

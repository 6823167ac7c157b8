"""Find the visitor's language and what they want, with the question in the form that is searched for."""

from dataclasses import replace

from localguide.language.folding import words
from localguide.pipeline.judges import judges_of
from localguide.pipeline.several_steps import has_several_steps
from localguide.pipeline.state import Run, State
from localguide.pipeline.understanding import usual_questions
from localguide.pipeline.understanding.emergencies import is_emergency
from localguide.pipeline.understanding.followups import with_subject
from localguide.pipeline.understanding.parts import parts_of
from localguide.pipeline.understanding.query import Query
from localguide.pipeline.understanding.request import (
    Continuation,
    Emergency,
    GuideQuestion,
    PhotoQuestion,
    Request,
    SeveralQuestions,
    SeveralSteps,
    SmallTalk,
)
from localguide.pipeline.understanding.tool_requests import tool_request
from localguide.pipeline.writing.translating import faithful_translation
from localguide.tools.price_wishes import read_price_wish


def translate(state: State, run: Run) -> State:
    typed = Query(state["question"], run.language_of(state["question"], state["history"]))
    request = understand(typed, state["history"], state.get("shown", []), run)
    return {"language": state["language"] or typed.language, "request": request}


def understand(typed: Query, history: list[str], shown: list[str], run: Run) -> Request:
    """Most small talk and live questions come out as questions for the guides, until `route`."""
    if for_tool := tool_request(typed, history, run):
        return for_tool
    if not run.intents.is_small_talk(typed.text) and is_emergency(typed.text, run.encoders):
        return Emergency(mended(typed.text, shown, run))
    if not shown and run.intents.chances(typed).of("more") > 0.5:
        return _continuation(history, run) or SmallTalk(typed, "about")
    wish = (
        None
        if has_several_steps(typed)
        else read_price_wish(typed.text, run.languages.of_text(typed.language), run.city)
    )
    query = _in_english(mended(wish.question if wish else typed.text, shown, run), shown, run)
    if shown:
        # With a photograph, "it" is what the photograph shows.
        return PhotoQuestion(query, shown, wish)
    query = with_subject(query, history, run)
    parts = () if wish else parts_of(query, run)
    query = query if parts else usual_questions.translated(query, run) or query
    single = SeveralQuestions(query, parts) if parts else GuideQuestion(query, wish)
    can_loop = run.profile.chat is not None and run.profile.chat.several_steps
    return SeveralSteps(query, single) if can_loop and not wish and has_several_steps(query) else single


def mended(question: str, shown: list[str], run: Run) -> Query:
    """In the language that it is written in. A bare name is searched for like English."""
    vocabulary = run.library.vocabulary
    language = run.language_of(question)
    text = vocabulary.mend(question) if language == "en" else question
    # A dish on the photographed menu is no misspelling of a word in the guides.
    is_printed = set(words(" ".join(shown))) & (set(words(question)) - set(words(text)))
    return Query(question if is_printed else text, language)


def _in_english(query: Query, shown: list[str], run: Run) -> Query:
    english = faithful_translation(query.text, "en", run) if judges_of(run).translates(query) else None
    # A small model "translates" English into another question, so the visitor's own English stands.
    if english is None or query.language == "en":
        return query
    return replace(mended(english, shown, run), language="en", original=query.text)


def _continuation(history: list[str], run: Run) -> Continuation | None:
    """Of the last question that was neither small talk nor itself a wish for more."""
    times = 1
    for position in reversed(range(len(history))):
        earlier = mended(history[position], [], run)
        if run.intents.chances(earlier).of("more") > 0.5:
            times += 1
        elif not run.intents.is_small_talk(earlier.text):
            return Continuation(with_subject(earlier, history[:position], run), times)
    return None

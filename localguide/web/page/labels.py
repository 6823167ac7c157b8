"""What the page words for itself, in the visitor's language: steps, dates and suggested questions."""

import re
from collections.abc import Sequence
from datetime import date
from typing import TYPE_CHECKING

from babel.dates import format_skeleton, format_timedelta
from babel.units import format_unit

from localguide.errors import LocalGuideError
from localguide.language.catalog import Language
from localguide.library.place_table.place import Place, distance_metres
from localguide.pipeline.freshness import is_old
from localguide.places.kinds import kinds_of
from localguide.settings.kiosk import Kiosk

if TYPE_CHECKING:
    from localguide.assistant import Assistant

_STEPS = {
    "step_understand": ("look", "recognise", "translate", "route", "rewrite", "reason"),
    "step_search": ("look_up", "retrieve", "web_search", "in_general"),
    "step_weigh": ("grade", "read"),
    "step_tool": ("use_tool", "convert", "act", "sum_up"),
    "step_write": ("generate", "localize", "respond"),
    "step_check": ("check",),
}
_QUESTIONS = 4
_LONGEST_NAME = 40
_NEAR_METRES = 1000
_SIGHTS_TRIED = 20


def step_name(node: str, language: Language) -> str:
    return next((language.say(f"page.{key}") for key, nodes in _STEPS.items() if node in nodes), "")


def seconds(count: float, language: Language) -> str:
    return format_unit(count, "duration-second", "narrow", "0.0", locale=language.locale)


def dated(written: str | None, language: Language, today: date | None = None) -> str:
    """Returns such as "May 2026 · 7 months ago". The age is no more exact than the date."""
    if not written:
        return language.say("source.undated")
    today = today or date.today()
    try:
        parts = [int(part) for part in written.split("-")]
        year, month, day = [*parts, today.month if len(parts) == 1 else 1, 1][:3]
        when = date(year, month, day)
    except (ValueError, OverflowError):
        return written
    shown = format_skeleton({1: "y", 2: "yMMM"}.get(len(parts), "yMMMd"), when, locale=language.locale)
    age = when - (today if len(parts) > 2 else today.replace(day=1))
    if age.days >= 0:
        return shown
    return f"{shown} · {format_timedelta(age, threshold=0.9, add_direction=True, locale=language.locale)}"


def may_have_changed(written: str | None) -> bool:
    return bool(written and re.match(r"[0-9]{4}", written) and is_old(written))


def suggested(guide: "Assistant", kiosk: Kiosk, language: Language) -> list[str]:
    """Returns the operator's questions, else some that suit any city."""
    if own := kiosk.questions_in(language.code):
        return list(own)
    try:
        places = guide.live_index.library().places
    except LocalGuideError:  # A city with no guides left still needs its page, to add some.
        return []
    # A table tends to begin with what its city is known for.
    sights = [place for place in places if "sight" in kinds_of(place) and len(place.name) <= _LONGEST_NAME]
    questions = [language.say("suggestion.sights", city=guide.city_name)]
    questions += (language.say("suggestion.about", place=place.name) for place in sights[:1])
    if central := next((it for it in sights[1:_SIGHTS_TRIED] if _has_neighbour(it, sights)), None):
        questions.append(language.say("suggestion.near", place=central.name))
    questions += (
        language.say(f"suggestion.{topic}", city=guide.city_name) for topic in ("food", "transport", "season")
    )
    return questions[:_QUESTIONS]


def _has_neighbour(place: Place, places: Sequence[Place]) -> bool:
    return any(other != place and distance_metres(place, other) <= _NEAR_METRES for other in places)

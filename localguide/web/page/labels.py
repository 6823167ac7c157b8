"""Words the page's steps, dates and durations in the visitor's language."""

from datetime import date

from babel.dates import format_skeleton, format_timedelta
from babel.units import format_unit

from localguide.language.catalog import Language

_STEPS = {
    "step_understand": ("translate", "route", "rewrite", "reason"),
    "step_search": ("look_up", "retrieve", "web_search", "in_general"),
    "step_weigh": ("grade", "read"),
    "step_tool": ("use_tool", "convert", "act", "sum_up"),
    "step_write": ("generate", "localize", "respond"),
    "step_check": ("check",),
}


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

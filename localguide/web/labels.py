"""The page's own words, dates and durations in the visitor's language. The words are in `labels.yaml`."""

from datetime import date
from functools import cache
from pathlib import Path

import yaml
from babel.dates import format_skeleton, format_timedelta
from babel.units import format_unit

from localguide.settings.kiosk import LANGUAGES

_STEPS = {
    "step_understand": ("translate", "route", "rewrite", "reason"),
    "step_search": ("look_up", "retrieve", "web_search", "in_general"),
    "step_weigh": ("grade", "read"),
    "step_tool": ("use_tool", "convert", "act", "sum_up"),
    "step_write": ("generate", "localize", "respond"),
    "step_check": ("check",),
}


@cache
def labels() -> dict[str, dict[str, str]]:
    """By key, then by language."""
    return dict(yaml.safe_load(Path(__file__).with_name("labels.yaml").read_bytes()))


def label(language: str, key: str, **values: object) -> str:
    return labels()[key][language].format(**values)


def own_names() -> dict[str, str]:
    return {language: label(language, "own_name") for language in LANGUAGES}


def direction_of(language: str) -> str:
    return "rtl" if language == "ar" else "ltr"


def step_name(node: str, language: str) -> str:
    return next((label(language, key) for key, nodes in _STEPS.items() if node in nodes), "")


def seconds(count: float, language: str) -> str:
    return format_unit(count, "duration-second", "narrow", "0.0", locale=language)


def dated(written: str | None, language: str, today: date | None = None) -> str:
    """Such as "May 2026 · 7 months ago". The age is no more exact than the date."""
    if not written:
        return label(language, "undated")
    today = today or date.today()
    try:
        parts = [int(part) for part in written.split("-")]
        year, month, day = [*parts, today.month if len(parts) == 1 else 1, 1][:3]
        when = date(year, month, day)
    except (ValueError, OverflowError):
        return written
    shown = format_skeleton({1: "y", 2: "yMMM"}.get(len(parts), "yMMMd"), when, locale=language)
    age = when - (today if len(parts) > 2 else today.replace(day=1))
    if age.days >= 0:
        return shown
    return f"{shown} · {format_timedelta(age, threshold=0.9, add_direction=True, locale=language)}"

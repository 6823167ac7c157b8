"""What a visitor wants of a plan. It is stored with a paused plan, so a new field needs a default."""

import datetime
from typing import Literal

from localguide.reply import Frozen

MOST_DAYS = 7


class Wishes(Frozen):
    language: str = "en"
    days: int = 1
    first_day: datetime.date
    is_day_assumed: bool = False
    start: int = 9 * 60
    """Minutes after midnight, on each day."""
    not_before: int = 0
    """On the first day, where that has already begun."""
    end: int | None = None
    """None leaves it to the planner."""
    pace: Literal["easy", "usual", "full"] = "usual"
    little_walking: bool = False
    free_only: bool = False
    origin: str | None = None
    """This and the next two hold names exactly as the table of places has them."""
    wanted: tuple[str, ...] = ()
    dropped: tuple[str, ...] = ()
    interests: tuple[str, ...] = ()
    """Each a short phrase in the visitor's words, such as "modern art"."""
    dislikes: tuple[str, ...] = ()
    unread: tuple[str, ...] = ()
    """Wishes that cannot be acted on, such as an unknown hotel to start from. The plan says so."""

"""What research and planning give back: a fact sheet, a plan, and the progress on the way to them."""

import datetime
from dataclasses import dataclass
from typing import Literal

from pydantic import Field, JsonValue

from localguide.reply import Frozen, Leg, Notice, Source


@dataclass(frozen=True)
class PlanRequest:
    """A message that asks for a plan. Without a `language`, the planner detects it."""

    text: str
    language: str | None = None


NOTICES_OF_A_CHANGE = ("removed", "added", "moved", "retimed", "unchanged")
"""The codes of the notices that compare a draft with the one before."""


class Progress(Frozen):
    """What is being done now. Programs read `node`, people `text`."""

    node: str
    text: str


class Fact(Frozen):
    """A value with its sources, or None with none."""

    value: JsonValue = None
    sources: list[Source] = Field(default_factory=list)


class FactSheet(Frozen):
    place: str
    """Its name in the guides, where they know it."""
    fields: dict[str, Fact]
    language: str = "en"
    """That of the notices. Values are in their source's."""
    notices: list[Notice] = Field(default_factory=list)
    seconds: float = 0.0


class Walk(Frozen):
    """The way to a stop, summed up."""

    metres: int
    """Those on foot."""
    minutes: int
    """With any rides."""
    far: bool = False
    """Whether it has a ride, or is so long that it may need one."""


class Stop(Frozen):
    name: str
    start: str
    """`HH:MM`, by the city's clock."""
    end: str
    latitude: float
    longitude: float
    walk: Walk | None = None
    """From the stop before, or from the day's origin. None where no way is known."""
    legs: list[Leg] = Field(default_factory=list)
    """That way's walks and rides. Those from the visitor's own position are never stored."""
    facts: dict[str, Fact] = Field(default_factory=dict)
    """Those that were found, named as on the default fact sheet."""
    notices: list[Notice] = Field(default_factory=list)
    sources: list[Source]
    """Of its position, and then of its facts."""

    @property
    def minutes(self) -> int:
        """How long the visit takes."""
        start, end = (int(it[:2]) * 60 + int(it[3:]) for it in (self.start, self.end))
        return end - start


class Meal(Frozen):
    start: str
    end: str
    place: str | None = None
    """An eating place near the stop before, or else the quarter or sight around which to look for one."""
    latitude: float | None = None
    longitude: float | None = None
    """Only an eating place has a position."""
    advice: str | None = None
    """The guides' words on eating there."""
    sources: list[Source] = Field(default_factory=list)


class Lunch(Meal):
    pass


class Day(Frozen):
    date: datetime.date
    origin: str | None = None
    """Where the first walk begins."""
    stops: list[Stop]
    lunch: Lunch | None = None
    dinner: Meal | None = None


class Withdrawn(Frozen):
    """A stop or a meal that an earlier draft had on this day, which a calendar must cancel."""

    date: datetime.date
    kind: Literal["stop", "lunch", "dinner"]
    name: str = ""
    start: str
    end: str


class Plan(Frozen):
    status: Literal["draft", "final", "not_found"]
    """A draft waits for a change or for approval. `not_found` has no days, and a notice says why."""
    id: str | None = None
    """What it is resumed by. None where it was made without a pause, and so is not stored."""
    city: str
    timezone: str | None = None
    days: list[Day]
    revision: int = 0
    """How many times it has been changed."""
    withdrawn: list[Withdrawn] = Field(default_factory=list)
    language: str = "en"
    """That of the notices. Names and facts are in the guides'."""
    notices: list[Notice] = Field(default_factory=list)
    seconds: float = 0.0

"""A reply that was looked up or worked out, and needs no search and no model."""

from dataclasses import dataclass, field
from decimal import Decimal

from localguide.reply import Leg, NamedPlace, Notice, Source, Status


@dataclass(frozen=True)
class DirectReply:
    status: Status
    text: str
    language: str
    sources: list[Source] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)
    places: list[NamedPlace] = field(default_factory=list)
    legs: list[Leg] = field(default_factory=list, kw_only=True)
    related: list[Source] = field(default_factory=list, kw_only=True)
    result: tuple[Decimal, str | None] | None = None
    """A figure and its currency, which a later step may work with."""

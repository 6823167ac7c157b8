"""A reply that was looked up, and needs no search and no model."""

from dataclasses import dataclass, field

from localguide.reply import NamedPlace, Notice, Source, Status


@dataclass(frozen=True)
class DirectReply:
    """Each field replaces the `Reply`'s of the same name."""

    status: Status
    text: str
    language: str
    sources: list[Source] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)
    places: list[NamedPlace] = field(default_factory=list)

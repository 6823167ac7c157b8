"""The states of a chat model, and the events that move it between them."""

from enum import Enum, auto
from typing import Literal

ChatHealth = Literal["ready", "unreachable", "missing", "stalled"]


class State(Enum):
    COLD = auto()
    """The server is up, but the model has written nothing since it came up."""
    READY = auto()
    FAILING = auto()
    """The server is up, but the last request failed."""
    MISSING = auto()
    """The server does not list the model."""
    UNREACHABLE = auto()
    """The server refuses connections, or the key."""
    SILENT = auto()
    """The server sends nothing, not even a refusal, so a question would wait."""
    TESTING = auto()
    """The model has been asked for a single token, to tell whether it is slow or stuck."""
    STUCK = auto()
    """That token is overdue."""


class Event(Enum):
    # The outcomes of a probe.
    LISTED = auto()
    NOT_LISTED = auto()
    REFUSED = auto()
    NO_REPLY = auto()
    # The outcomes of a request.
    WROTE = auto()
    FAILED = auto()
    # The supervisor's own findings and acts.
    QUESTIONS_TIMED_OUT = auto()
    TOKEN_OVERDUE = auto()
    REPLACED = auto()


DOWN = frozenset({State.UNREACHABLE, State.SILENT})
_ANY = frozenset(State)

TRANSITIONS: dict[Event, tuple[frozenset[State], State]] = {
    Event.LISTED: (DOWN | {State.MISSING}, State.COLD),
    Event.NOT_LISTED: (_ANY, State.MISSING),
    Event.REFUSED: (_ANY, State.UNREACHABLE),
    Event.NO_REPLY: (_ANY, State.SILENT),
    Event.WROTE: (_ANY, State.READY),
    Event.FAILED: (_ANY - DOWN, State.FAILING),
    Event.QUESTIONS_TIMED_OUT: (_ANY - DOWN - {State.STUCK}, State.TESTING),
    Event.TOKEN_OVERDUE: (frozenset({State.TESTING}), State.STUCK),
    Event.REPLACED: (_ANY, State.COLD),
}
"""For each event: the states in which it counts, and the state that it leads to."""

HEALTH: dict[State, ChatHealth] = {
    State.COLD: "ready",
    State.READY: "ready",
    State.TESTING: "ready",
    State.FAILING: "unreachable",
    State.UNREACHABLE: "unreachable",
    State.MISSING: "missing",
    State.SILENT: "stalled",
    State.STUCK: "stalled",
}

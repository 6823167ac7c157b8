"""The states of a chat model, and the events that move it between them."""

from enum import Enum, auto
from typing import Literal

ChatHealth = Literal["ready", "unreachable", "missing", "stalled"]


class ChatState(Enum):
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


DOWN = frozenset({ChatState.UNREACHABLE, ChatState.SILENT})
_ANY = frozenset(ChatState)

TRANSITIONS: dict[Event, tuple[frozenset[ChatState], ChatState]] = {
    Event.LISTED: (DOWN | {ChatState.MISSING}, ChatState.COLD),
    Event.NOT_LISTED: (_ANY, ChatState.MISSING),
    Event.REFUSED: (_ANY, ChatState.UNREACHABLE),
    Event.NO_REPLY: (_ANY, ChatState.SILENT),
    Event.WROTE: (_ANY, ChatState.READY),
    Event.FAILED: (_ANY - DOWN, ChatState.FAILING),
    Event.QUESTIONS_TIMED_OUT: (_ANY - DOWN - {ChatState.STUCK}, ChatState.TESTING),
    Event.TOKEN_OVERDUE: (frozenset({ChatState.TESTING}), ChatState.STUCK),
    Event.REPLACED: (_ANY, ChatState.COLD),
}
"""For each event: the states in which it counts, and the state that it leads to."""

HEALTH: dict[ChatState, ChatHealth] = {
    ChatState.COLD: "ready",
    ChatState.READY: "ready",
    ChatState.TESTING: "ready",
    ChatState.FAILING: "unreachable",
    ChatState.UNREACHABLE: "unreachable",
    ChatState.MISSING: "missing",
    ChatState.SILENT: "stalled",
    ChatState.STUCK: "stalled",
}

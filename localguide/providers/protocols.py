"""What the library and the pipeline ask of models and services."""

import re
from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import Any, Generic, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray

from localguide.providers.deadline import Deadline

Vectors = NDArray[np.float32]


@dataclass(frozen=True)
class Prompt:
    """A request to a chat model.

    `system` and `examples` come first and never vary, so that the server's prompt cache holds them.
    """

    system: str
    user: str
    max_tokens: int
    examples: tuple[tuple[str, str], ...] = ()
    """Pairs of a user's message and the assistant's reply."""
    schema: dict[str, Any] | None = None
    """A JSON Schema for the reply. Servers may ignore it, so the caller validates.

    It is sent as strict, so each object in it must require all its fields and allow no others.
    """
    tools: tuple[tuple[str, str], ...] = ()
    """Names and descriptions of the tools that the model may call. Each takes one text, `input`."""
    with_openings: bool = False
    """Whether to ask what else the reply might have begun with."""
    jpeg: bytes | None = field(default=None, repr=False)
    """A picture that goes with `user`."""


@dataclass(frozen=True)
class ToolCall:
    """A model's request to run one of the prompt's tools."""

    name: str
    input: str


@dataclass(frozen=True)
class Finish:
    """The last item of a model's stream."""

    prompt_tokens: int
    completion_tokens: int
    complete: bool
    """False where the token cap or the server cut the text short."""
    calls: tuple[ToolCall, ...] = ()
    openings: tuple[tuple[str, float], ...] = ()
    """The likeliest first tokens with their probabilities, where the server gives them."""


class ChatModel(Protocol):
    """Anything that streams a reply to a prompt."""

    def stream(self, prompt: Prompt, deadline: Deadline) -> Generator[str | Finish, None, None]:
        """Yields pieces of text, then a `Finish`. Raises `ServiceError` or `OutOfTimeError`.

        Closing the generator, or the deadline's end, drops the connection, which stops the model.
        """


class Embedder(Protocol):
    """Turns texts into vectors of length one."""

    def embed_passages(self, texts: Sequence[str]) -> Vectors: ...

    def embed_queries(self, texts: Sequence[str]) -> Vectors: ...


@dataclass(frozen=True)
class WebResult:
    title: str
    url: str
    text: str
    timeless: bool = False
    """From an encyclopaedia, so not to be shown as today's news."""


Value = TypeVar("Value", covariant=True)


@dataclass(frozen=True)
class Fetched(Generic[Value]):
    """A value from an outside service, with its age."""

    value: Value
    at: datetime
    """When the service gave it, in UTC."""
    stale: bool = False
    """Past its lifetime, or served offline. A reply must then give its age."""


@dataclass(frozen=True, kw_only=True)
class Api(Generic[Value]):
    """Describes a GET request to an outside HTTP service, for `LiveServices.fetch`."""

    name: str
    """The service, in lower case. LOCALGUIDE_<NAME>_API replaces its address, and it has one breaker."""
    title: str
    """The service, as messages call it."""
    address: str
    path: str
    """A `{field}` in it takes the parameter of that name, which is then left out of the query."""
    parse: Callable[[bytes], Value]
    """Reads a reply. It may raise `NothingFoundError`; any other error counts as the service's failure."""
    returns: Any
    """The type of what `parse` returns. The cache stores it as JSON through pydantic."""
    fresh_for: timedelta
    """How long an answer is served without asking again."""
    usable_for: timedelta
    """How long it is served at all, as stale, while the service fails or the web is off."""
    parameters: Mapping[str, str] = field(default_factory=dict)
    """Those of every request."""
    nothing_found: Mapping[int, str] = field(default_factory=dict)
    """The HTTP statuses that mean "there is no such thing", each with its message."""
    key_variable: str | None = None
    """The variable that may hold a key, which is sent as the parameter `key_parameter`."""
    key_parameter: str = "apikey"
    address_with_key: str | None = None
    """Replaces `address` for those who have a key."""
    cache_name: str | None = None
    """What its cache files start with, if not `name`. Each `Api` of one service needs its own."""
    cache_key: Callable[[Mapping[str, str]], str] = field(default=lambda asked: ascii(sorted(asked.items())))
    """Requests whose parameters give the same key share an answer."""
    seconds_apart: float = 0
    """Where the service limits its rate: requests go one at a time, with this pause between them."""
    probe_parameters: Mapping[str, str] | None = None
    """Those of a fixed request with which `localguide doctor` tries the service. With None it does not."""

    def __post_init__(self) -> None:
        for name in (self.name, self.cache_name or self.name):
            if not re.fullmatch(r"[a-z][a-z0-9_]*", name):
                raise ValueError(f"Write {name!r} in lower-case letters, digits and underscores.")


@dataclass(frozen=True)
class Locality:
    """A town or place that the geocoder has found."""

    name: str
    latitude: float
    longitude: float
    timezone: str
    country: str | None = None


@dataclass(frozen=True)
class Conditions:
    """The weather at one moment."""

    celsius: float
    code: int
    """A WMO weather code."""
    wind_kmh: float | None = None


@dataclass(frozen=True)
class DayForecast:
    day: date
    code: int
    low: float
    high: float
    rain_chance: int | None = None
    sunrise: time | None = None
    sunset: time | None = None


@dataclass(frozen=True)
class Forecast:
    """The weather now and in the coming days. Days and times are the place's own."""

    timezone: str
    now: Conditions | None
    days: tuple[DayForecast, ...]


@dataclass(frozen=True)
class ExchangeRate:
    """What one unit of the base currency buys."""

    quotes: Decimal
    day: date


class LiveServices(Protocol):
    """Outside services. Each method raises `ServiceError` where neither link nor cache serves it in time."""

    def fetch(self, api: Api[Value], parameters: Mapping[str, str], deadline: Deadline) -> Fetched[Value]:
        """Returns the API's parsed answer, under the offline switch, proxy, size limit, breaker and cache."""

    def search(self, query: str, deadline: Deadline) -> Fetched[list[WebResult]]: ...

    def forecast(self, latitude: float, longitude: float, deadline: Deadline) -> Fetched[Forecast]: ...

    def locate(self, name: str, language: str, deadline: Deadline) -> Locality | None:
        """Returns the best match for a place's name, or None where the service knows none."""

    def rate(self, base: str, quote: str, deadline: Deadline) -> Fetched[ExchangeRate]: ...

"""Which tool a question is for, if any."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from localguide.language.folding import words
from localguide.tools.clock import ClockRequest, read_clock, tell_clock
from localguide.tools.context import ToolContext
from localguide.tools.direct_reply import DirectReply
from localguide.tools.exchange import ExchangeRequest, read_exchange, tell_exchange
from localguide.tools.sums import SumRequest, read_sum, tell_sum
from localguide.tools.weather import WeatherRequest, read_weather, tell_weather

if TYPE_CHECKING:
    from localguide.pipeline.state import Run

Request = WeatherRequest | ClockRequest | ExchangeRequest | SumRequest

_FOLLOW_UPS = 4


def read_request(questions: Sequence[str], run: "Run") -> Request | None:
    """The last question's. Those before it let "And tomorrow?" be understood."""

    city, library = run.city, run.library

    def is_local(name: str) -> bool:
        # The guides also name other cities, so only the table of places can tell.
        wanted = words(name)
        names = (known for place in library.places for known in (place.name, *place.other_names))
        return any(words(known) == wanted for known in names)

    request: Request | None = None
    for position in range(max(0, len(questions) - 1 - _FOLLOW_UPS), len(questions)):
        text, last = questions[position], request
        language = run.language_of(text, questions[:position])
        request = (
            read_exchange(text, language, city, last if isinstance(last, ExchangeRequest) else None)
            or read_weather(
                text, language, city, is_local, last if isinstance(last, WeatherRequest) else None
            )
            or read_clock(text, language, city, is_local, last if isinstance(last, ClockRequest) else None)
            or read_sum(text, language)
        )
    return request


def serve(request: Request, context: ToolContext) -> DirectReply:
    """Raises `ServiceError` where there is no true answer to give."""
    match request:
        case WeatherRequest():
            return tell_weather(request, context)
        case ClockRequest():
            return tell_clock(request, context)
        case ExchangeRequest():
            return tell_exchange(request, context)
        case SumRequest():
            return tell_sum(request, context)

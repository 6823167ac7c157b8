"""The weather now or on named days, in the city or elsewhere."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from pathlib import Path

from babel.dates import format_date, format_skeleton, format_time
from babel.numbers import format_percent
from babel.units import format_unit

from localguide.errors import ServiceError
from localguide.language.dates import NOW, When
from localguide.language.marked_text import LONGEST_QUESTION, Words, in_turn
from localguide.language.phrasebook import Phrasebook, topic_books
from localguide.library.city import City
from localguide.providers.protocols import DayForecast
from localguide.reply import Notice, Source
from localguide.tools.atlas import Elsewhere, city_name, geocode, time_zone, with_country
from localguide.tools.context import ToolContext, as_of
from localguide.tools.direct_reply import DirectReply
from localguide.tools.place_and_time import Mention, Setting, may_follow, read_setting

_BOOKS = Path(__file__).with_suffix(".yaml")
_STILL_NOW = timedelta(hours=3)
# The first that is heard decides how sure a place must be.
_SUBJECTS = ("sun", "coat", "weather", "rain", "warmth")
_WMO_CODES = {
    "clear": (0,),
    "mostly_clear": (1,),
    "partly_cloudy": (2,),
    "overcast": (3,),
    "fog": (45, 48),
    "drizzle": (51, 53, 55),
    "freezing_rain": (56, 57, 66, 67),
    "light_rain": (61,),
    "rain": (63,),
    "heavy_rain": (65, 82),
    "showers": (80, 81),
    "snow": (71, 73, 77, 85),
    "heavy_snow": (75, 86),
    "thunder": (95, 96, 99),
}


@dataclass(frozen=True)
class WeatherRequest:
    place: Elsewhere | None = None
    """None is the city."""
    when: When = NOW
    sun: bool = False
    """Sunrise and sunset are wanted."""
    fahrenheit: bool = False


def read_weather(
    text: str,
    language: str,
    city: City,
    is_local: Callable[[str], bool],
    previous: WeatherRequest | None = None,
) -> WeatherRequest | None:
    if len(text) > LONGEST_QUESTION:
        return None
    books = topic_books(_BOOKS)
    for code in in_turn(books, language):
        words, cues = Words(text), books[code].cues
        timeless, after_name = words.has(cues["timeless"]), words.has(cues.get("after_name"))
        subjects = [subject for subject in _SUBJECTS if words.take(cues[subject])]
        if not subjects and not (previous and may_follow(words, code, language)):
            continue
        subject = subjects[0] if subjects else None
        timed = subject == "sun" and bool(words.take(cues["what_time"]))
        fahrenheit = bool(words.take(cues["fahrenheit"]))
        setting = read_setting(words, books[code], city, is_local)
        if setting is None or (setting.when is None and (timeless or (subject == "sun" and not timed))):
            continue
        if after_name:
            setting = replace(setting, mentions=[replace(m, placed=True) for m in setting.mentions])
        if request := _request(subject, setting, fahrenheit, previous):
            return request
    return None


def _request(
    subject: str | None, setting: Setting, fahrenheit: bool, previous: WeatherRequest | None
) -> WeatherRequest | None:
    if len(setting.mentions) > 1 or (setting.there and not previous and not setting.mentions):
        return None
    if subject is None and not setting.is_follow_up and (setting.mentions or not fahrenheit):
        return None
    # "Will it rain?" goes on from the last question, but "What is the weather?" starts afresh.
    goes_on = subject != "weather" and not setting.mentions and not setting.when
    leans = subject is None or setting.follows or setting.there or goes_on
    request = previous if previous and leans else WeatherRequest()
    for mention in setting.mentions:
        if (mention.place and mention.place.is_country) or (
            subject and not _is_outdoors(mention, subject, setting)
        ):
            return None
        request = replace(request, place=mention.place)
    sun = subject == "sun" if subject else request.sun
    return WeatherRequest(request.place, setting.when or request.when, sun, fahrenheit or request.fahrenheit)


def _is_outdoors(mention: Mention, subject: str, setting: Setting) -> bool:
    """A cistern has a temperature of its own, and a restaurant may ask for a jacket."""
    if mention.is_certain:
        return True
    if subject == "coat":
        return False
    if subject == "warmth":
        return mention.placed and setting.when is not None and (mention.proper or mention.kind == "local")
    return mention.placed or (subject == "weather" and (mention.proper or mention.kind == "local"))


def tell_weather(request: WeatherRequest, context: ToolContext) -> DirectReply:
    book = topic_books(_BOOKS)[context.language]
    name, latitude, longitude = _position(request.place, context)
    fetched = context.services.forecast(latitude, longitude, context.deadline)
    zone = time_zone(fetched.value.timezone)
    today, read_at = context.now.astimezone(zone).date(), fetched.at.astimezone(zone)
    wanted = _wanted(request, today)
    days = [day for day in fetched.value.days if day.day in wanted]
    now = fetched.value.now
    lines = [(_date(day.day, book), _figures(day, request, book)) for day in days]
    if request.when.kind == "now" and not request.sun and now and context.now - fetched.at <= _STILL_NOW:
        figures = [_sky(now.code, book), _degrees(now.celsius, request, book)]
        if now.wind_kmh is not None:
            speed = format_unit(
                round(now.wind_kmh), "speed-kilometer-per-hour", "short", locale=book.language
            )
            figures.append(book.say("wind", speed=speed))
        lines.insert(0, (book.say("now"), book.say("comma").join(filter(None, figures))))
    if not days:
        raise ServiceError("The forecast does not reach that day.")
    told = [book.say("line", day=day, figures=figures) for day, figures in lines]
    closing = [book.say("partial")] if len(days) < len(wanted) else []
    closing += [book.say("whole_days")] if request.when.part and not request.sun else []
    closing.append(book.say("source", time=_moment(read_at, today, book)))
    notices = (
        [Notice(code="cached", text=as_of(fetched.at, context.now, context.language))]
        if fetched.stale
        else []
    )
    end = " ".join([*closing, "[1]", *(notice.text for notice in notices)])
    if len(days) > 1:
        text = "\n".join([book.say("heading", place=name), *(f"- {line}" for line in told), "", end])
    else:
        text = " ".join(
            [f"{name}{book.say('comma')}{told[0]}", *(s[0].upper() + s[1:] for s in told[1:]), end]
        )
    source = Source(
        title="Open-Meteo",
        location="https://open-meteo.com/",
        date=read_at.date().isoformat(),
        quote=" ".join([book.say("heading", place=name), *told]),
    )
    return DirectReply("answered", text, context.language, [source], notices)


def _position(place: Elsewhere | None, context: ToolContext) -> tuple[str, float, float]:
    city = context.city
    if place is None and city.latitude is not None and city.longitude is not None:
        return city_name(city, context.language), city.latitude, city.longitude
    found = geocode(place, context)
    return with_country(found.name, found.country), found.latitude, found.longitude


def _wanted(request: WeatherRequest, today: date) -> list[date]:
    days = request.when.days(today)
    if not days or days[-1] < today or request.when.direction < 0:
        raise ServiceError("There is no forecast for a day that has passed or does not exist.")
    if request.when.part == "night" and not request.sun:
        days.append(days[-1] + timedelta(days=1))  # A night's low falls on the morning after.
    return [day for day in days if day >= today]


def _figures(day: DayForecast, request: WeatherRequest, book: Phrasebook) -> str:
    if request.sun:
        if day.sunrise is None or day.sunset is None:
            raise ServiceError("The forecast has no sunrise or sunset for that day.")
        rises, sets = (format_time(time, "short", locale=book.language) for time in (day.sunrise, day.sunset))
        return book.say("sun", sunrise=rises, sunset=sets)
    low, high = (_degrees(celsius, request, book) for celsius in (day.low, day.high))
    figures = [_sky(day.code, book), book.say("range", low=low, high=high)]
    if day.rain_chance is not None:
        figures.append(book.say("chance", chance=format_percent(day.rain_chance / 100, locale=book.language)))
    return book.say("comma").join(filter(None, figures))


def _sky(code: int, book: Phrasebook) -> str | None:
    return next((book.say(sky) for sky, codes in _WMO_CODES.items() if code in codes), None)


def _degrees(celsius: float, request: WeatherRequest, book: Phrasebook) -> str:
    number, scale = (celsius * 9 / 5 + 32, "fahrenheit") if request.fahrenheit else (celsius, "celsius")
    return format_unit(round(number), f"temperature-{scale}", "short", locale=book.language)


def _date(day: date, book: Phrasebook) -> str:
    return format_date(day, book.say("day_format"), locale=book.language)


def _moment(moment: datetime, today: date, book: Phrasebook) -> str:
    time = format_time(moment.time(), "short", locale=book.language)
    return (
        time
        if moment.date() == today
        else f"{format_skeleton('MMMd', moment.date(), locale=book.language)} {time}"
    )

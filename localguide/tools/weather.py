"""The weather now or on named days, in the city or elsewhere."""

import re
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta

from babel.dates import format_skeleton, format_time
from babel.numbers import format_percent
from babel.units import format_unit

from localguide.errors import ServiceError
from localguide.language.catalog import Language
from localguide.language.cues import cues
from localguide.language.dates import NOW, TODAY, UNCLEAR, When
from localguide.language.durations import Duration
from localguide.language.folding import words
from localguide.language.formatting import as_of
from localguide.providers.protocols import DayForecast
from localguide.reply import Notice, Source
from localguide.tools.atlas import Elsewhere, city_name, geocode, time_zone, with_country
from localguide.tools.base import ToolContext, ToolQuestion
from localguide.tools.direct_reply import DirectReply

_STILL_NOW = timedelta(hours=3)
_A_FEW_DAYS = 3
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


class Weather:
    name = "weather"
    description = "Gives the weather forecast. Input: a short question."

    def read(self, question: ToolQuestion, previous: WeatherRequest | None) -> WeatherRequest | None:
        its, others = (_words_of(scale, question.language) for scale in ("fahrenheit", "celsius"))
        fahrenheit = not (its - others).isdisjoint(words(question.text.original))
        # "In Fahrenheit" names no town.
        places = [
            it
            for it in question.places
            if isinstance(it, str) or (its | others).isdisjoint(words(it.spellings[0]))
        ]
        when = question.when or _span_of(question)
        if when == UNCLEAR or len(places) > 1 or re.search("#[/.-]#", question.text.text):
            return None
        if question.is_follow_up and ("sight" in places or not (when or places or fahrenheit)):
            return None
        says_there = cues("countries", question.language.code)["there"].search(question.text.text)
        goes_on = question.is_follow_up or says_there or not (when or places)
        request = previous if previous and goes_on else WeatherRequest()
        if places:
            request = replace(request, place=places[0] if isinstance(places[0], Elsewhere) else None)
        sun = request.sun if question.is_follow_up else question.variant == "sun"
        return WeatherRequest(request.place, when or request.when, sun, fahrenheit or request.fahrenheit)

    def answer(self, request: WeatherRequest, context: ToolContext) -> DirectReply:
        if request.place and request.place.is_country:
            return DirectReply("not_found", context.language.say("weather.which_town"), context.language.code)
        return _forecast(request, context)


TOOL = Weather()


def _span_of(question: ToolQuestion) -> When | None:
    """Returns the days of "a 5-day forecast" or "for the week", which begin today."""
    for length in question.text.values(Duration).values():
        if length.unit in ("month", "year"):
            return UNCLEAR
        if length.unit in ("minute", "hour"):
            return TODAY
        count = length.count or (1 if length.unit == "week" else _A_FEW_DAYS)
        return When("days", 0, min(int(count * (7 if length.unit == "week" else 1)), 99))
    return None


def _words_of(scale: str, language: Language) -> set[str]:
    return set(words(format_unit(5, f"temperature-{scale}", locale=language.locale)))


def _forecast(request: WeatherRequest, context: ToolContext) -> DirectReply:
    language = context.language
    name, latitude, longitude = _position(request.place, context)
    fetched = context.services.forecast(latitude, longitude, context.deadline)
    zone = time_zone(fetched.value.timezone)
    today, read_at = context.now.astimezone(zone).date(), fetched.at.astimezone(zone)
    wanted = _wanted(request, today)
    days = [day for day in fetched.value.days if day.day in wanted]
    now = fetched.value.now
    lines = [
        (format_skeleton("MMMMEEEEd", day.day, locale=language.locale), _figures(day, request, language))
        for day in days
    ]
    if request.when.kind == "now" and not request.sun and now and context.now - fetched.at <= _STILL_NOW:
        figures = [_sky(now.code, language), _degrees(now.celsius, request, language)]
        if now.wind_kmh is not None:
            speed = format_unit(
                round(now.wind_kmh), "speed-kilometer-per-hour", "short", locale=language.locale
            )
            figures.append(language.say("weather.wind", speed=speed))
        lines.insert(
            0, (language.say("weather.now"), language.say("weather.comma").join(filter(None, figures)))
        )
    if not days:
        raise ServiceError("The forecast does not reach that day.")
    told = [language.say("weather.line", day=day, figures=figures) for day, figures in lines]
    closing = [language.say("weather.partial")] if len(days) < len(wanted) else []
    closing += [language.say("weather.whole_days")] if request.when.is_night and not request.sun else []
    closing.append(language.say("weather.source", time=_moment(read_at, today, language)))
    notices = (
        [Notice(code="cached", text=as_of(fetched.at, context.now, context.language))]
        if fetched.stale
        else []
    )
    end = " ".join([*closing, "[1]", *(notice.text for notice in notices)])
    if len(days) > 1:
        text = "\n".join(
            [language.say("weather.heading", place=name), *(f"- {line}" for line in told), "", end]
        )
    else:
        text = " ".join(
            [
                f"{name}{language.say('weather.comma')}{told[0]}",
                *(s[0].upper() + s[1:] for s in told[1:]),
                end,
            ]
        )
    source = Source(
        title="Open-Meteo",
        location="https://open-meteo.com/",
        date=read_at.date().isoformat(),
        quote=" ".join([language.say("weather.heading", place=name), *told]),
    )
    return DirectReply("answered", text, language.code, [source], notices)


def _position(place: Elsewhere | None, context: ToolContext) -> tuple[str, float, float]:
    city = context.city
    if place is None and city.latitude is not None and city.longitude is not None:
        return city_name(city, context.language), city.latitude, city.longitude
    found = geocode(place, city, context.services, context.deadline)
    if found is None:
        return _position(None, context)
    return with_country(found.name, found.country), found.latitude, found.longitude


def _wanted(request: WeatherRequest, today: date) -> list[date]:
    days = request.when.days(today)
    if not days or days[-1] < today or request.when.direction < 0:
        raise ServiceError("There is no forecast for a day that has passed or does not exist.")
    if request.when.is_night and not request.sun:
        days.append(days[-1] + timedelta(days=1))  # A night's low falls on the morning after.
    return [day for day in days if day >= today]


def _figures(day: DayForecast, request: WeatherRequest, language: Language) -> str:
    if request.sun:
        if day.sunrise is None or day.sunset is None:
            raise ServiceError("The forecast has no sunrise or sunset for that day.")
        rises, sets = (
            format_time(time, "short", locale=language.locale) for time in (day.sunrise, day.sunset)
        )
        return language.say("weather.sun", sunrise=rises, sunset=sets)
    low, high = (_degrees(celsius, request, language) for celsius in (day.low, day.high))
    figures = [_sky(day.code, language), language.say("weather.range", low=low, high=high)]
    if day.rain_chance is not None:
        figures.append(
            language.say(
                "weather.chance", chance=format_percent(day.rain_chance / 100, locale=language.locale)
            )
        )
    return language.say("weather.comma").join(filter(None, figures))


def _sky(code: int, language: Language) -> str | None:
    return next((language.say(f"weather.{sky}") for sky, codes in _WMO_CODES.items() if code in codes), None)


def _degrees(celsius: float, request: WeatherRequest, language: Language) -> str:
    number, scale = (celsius * 9 / 5 + 32, "fahrenheit") if request.fahrenheit else (celsius, "celsius")
    return format_unit(round(number), f"temperature-{scale}", "short", locale=language.locale)


def _moment(moment: datetime, today: date, language: Language) -> str:
    time = format_time(moment.time(), "short", locale=language.locale)
    return (
        time
        if moment.date() == today
        else f"{format_skeleton('MMMd', moment.date(), locale=language.locale)} {time}"
    )

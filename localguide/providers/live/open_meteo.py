"""Open-Meteo: the forecast for a point, and the point for a place's name."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta, timezone
from typing import Annotated
from zoneinfo import ZoneInfo

from pydantic import BaseModel, Field, NaiveDatetime

from localguide.errors import ServiceError
from localguide.providers.faults import NothingFoundError
from localguide.providers.live.service import sendable
from localguide.providers.protocols import Api, Conditions, DayForecast, Forecast, Locality
from localguide.settings.options import FREE_GEOCODING_API, FREE_WEATHER_API

FORECAST_DAYS = 16
_LONGEST_NAME = 100
_NO_PLACE = "Open-Meteo's geocoding knows no such place."
_OLDEST_CONDITIONS = timedelta(hours=3)

_Celsius = Annotated[float, Field(ge=-100, le=65)]
_Code = Annotated[int, Field(ge=0, le=99)]
_Name = Annotated[str, Field(min_length=1, max_length=200)]


class _Current(BaseModel):
    time: NaiveDatetime
    temperature_2m: _Celsius | None
    weather_code: _Code | None
    wind_speed_10m: Annotated[float, Field(ge=0, le=500)] | None


class _Daily(BaseModel):
    time: list[date]
    weather_code: list[_Code | None]
    temperature_2m_min: list[_Celsius | None]
    temperature_2m_max: list[_Celsius | None]
    precipitation_probability_max: list[Annotated[int, Field(ge=0, le=100)] | None]
    sunrise: list[datetime | None]
    sunset: list[datetime | None]


class _Forecast(BaseModel):
    timezone: ZoneInfo
    utc_offset_seconds: int = Field(gt=-86_400, lt=86_400)
    """That of now. The times of every day are given in it, even after the clocks change."""
    current: _Current | None = None
    daily: _Daily


class _Place(BaseModel):
    name: _Name
    latitude: float = Field(ge=-90, le=90)
    longitude: float = Field(ge=-180, le=180)
    timezone: ZoneInfo | None = None
    country: _Name | None = None


class _Places(BaseModel):
    generationtime_ms: float | None = None
    results: list[_Place] | None = None
    """Left out where nothing matches."""


def forecast_parameters(latitude: float, longitude: float) -> dict[str, str]:
    if not (abs(latitude) <= 90 and abs(longitude) <= 180):
        raise NothingFoundError("There is no forecast for coordinates that are not on Earth.")
    return {"latitude": f"{latitude:.2f}", "longitude": f"{longitude:.2f}"}


def geocoding_parameters(name: str, language: str) -> dict[str, str]:
    if len(name := sendable(name, _LONGEST_NAME)) < 2:
        raise NothingFoundError(_NO_PLACE)
    return {"name": name, "language": language.partition("-")[0]}


def _forecast(body: bytes) -> Forecast:
    reply = _Forecast.model_validate_json(body)
    now = datetime.now(reply.timezone).replace(tzinfo=None)
    days = tuple(_days(reply))
    if all(day.day != now.date() for day in days):
        raise ServiceError("Open-Meteo sent no forecast for today. Check this machine's clock.")
    return Forecast(reply.timezone.key, _conditions(reply.current, now), days)


def _conditions(current: _Current | None, now: datetime) -> Conditions | None:
    if current is None or current.temperature_2m is None or current.weather_code is None:
        return None
    if abs(now - current.time) > _OLDEST_CONDITIONS:
        return None
    return Conditions(current.temperature_2m, current.weather_code, current.wind_speed_10m)


def _days(reply: _Forecast) -> Iterator[DayForecast]:
    for day, code, low, high, rain_chance, sunrise, sunset in zip(*dict(reply.daily).values(), strict=True):
        # The last days are often blank.
        if code is not None and low is not None and high is not None and low <= high:
            yield DayForecast(
                day, code, low, high, rain_chance, _clock(sunrise, reply), _clock(sunset, reply)
            )


def _clock(moment: datetime | None, reply: _Forecast) -> time | None:
    """Returns the time on that day's clocks. Midnight stands for no sunrise or no sunset, and gives None."""
    if moment is None or moment.time() == time.min:
        return None
    offset = timezone(timedelta(seconds=reply.utc_offset_seconds))
    return moment.replace(tzinfo=offset).astimezone(reply.timezone).time()


def _locality(body: bytes) -> Locality:
    reply = _Places.model_validate_json(body)
    if reply.results is None and reply.generationtime_ms is None:
        raise ValueError("Not Open-Meteo's reply.")
    place = reply.results[0] if reply.results else None
    if place is None or place.timezone is None:
        raise NothingFoundError(_NO_PLACE)
    return Locality(place.name, place.latitude, place.longitude, place.timezone.key, place.country)


FORECAST: Api[Forecast] = Api(
    name="weather",
    title="Open-Meteo",
    address=FREE_WEATHER_API,
    path="/v1/forecast",
    parameters={
        "current": ",".join(name for name in _Current.model_fields if name != "time"),
        "daily": ",".join(name for name in _Daily.model_fields if name != "time"),
        "timezone": "auto",
        "forecast_days": str(FORECAST_DAYS),
    },
    parse=_forecast,
    returns=Forecast,
    fresh_for=timedelta(minutes=30),
    usable_for=timedelta(hours=24),
    key_variable="OPEN_METEO_API_KEY",
    address_with_key="https://customer-api.open-meteo.com",
    cache_name="forecast",
    cache_key="{latitude} {longitude}".format_map,
    probe_parameters=forecast_parameters(0, 0),
)
GEOCODING: Api[Locality] = Api(
    name="geocoding",
    title="Open-Meteo's geocoding",
    address=FREE_GEOCODING_API,
    path="/v1/search",
    parameters={"count": "1"},
    parse=_locality,
    returns=Locality,
    fresh_for=timedelta(days=30),
    usable_for=timedelta(days=365),
    key_variable="OPEN_METEO_API_KEY",
    address_with_key="https://customer-geocoding-api.open-meteo.com",
    cache_name="place",
    cache_key=lambda asked: f"{asked['language']} {asked['name'].casefold()}",
    probe_parameters=geocoding_parameters("Centre", "en"),
)

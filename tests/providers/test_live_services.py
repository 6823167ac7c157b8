import hashlib
import json
import logging
import os
import threading
import traceback
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime, time, timedelta, timezone
from datetime import time as clock
from decimal import Decimal
from pathlib import Path
from time import sleep
from zoneinfo import ZoneInfo

import pytest

from localguide.errors import OutOfTimeError, ServiceError, SetupError
from localguide.providers import cache
from localguide.providers.deadline import Deadline
from localguide.providers.faults import NothingFoundError
from localguide.providers.live import breaker, services
from localguide.providers.live.arxiv import ARXIV, search_parameters
from localguide.providers.live.open_meteo import FORECAST, GEOCODING
from localguide.providers.live.search import SearchChain, search_services
from localguide.providers.live.service import ApiClient
from localguide.providers.live.services import Live
from localguide.providers.privacy import keep_local
from localguide.providers.protocols import Api, Conditions, DayForecast, ExchangeRate, Locality, WebResult
from localguide.settings.options import Settings
from tests.support.live_services import (
    ARTICLE,
    FAULTS,
    PAGE,
    PLACE,
    SERVICES,
    TAVILY_KEY,
    age_cache,
    all_services,
    failing,
    forecast,
    point_at,
    standing_in,
)
from tests.support.loopback import STALL, Response, error, serve
from tests.support.waiting import eventually, skipping_clock

QUERY = "festival near zanzibar hotel"
WEATHER_KEY = "made-up-weather-key"
SEARCHES = ("tavily", "duckduckgo", "wikipedia")


def connect(cached=True, **options):
    return Live(Settings.load(**options), cached=cached)


def ask(live, service, seconds=20):
    deadline = seconds if isinstance(seconds, Deadline) else Deadline(seconds)
    if service == "weather":
        return live.forecast(50.1, -4.2, deadline)
    if service == "geocoding":
        return live.locate("Zanzibar", "en", deadline)
    if service == "rates":
        return live.rate("USD", "TRY", deadline)
    if service == "arxiv":
        return live.fetch(ARXIV, search_parameters([QUERY]), deadline)
    return live.search(QUERY, deadline)


def today():
    return datetime.now(UTC).date()


@pytest.fixture(scope="module", autouse=True)
def loaded(dead_address):
    """The first use imports the clients, which must not eat a test's short deadline."""
    settings = Settings.load()
    with pytest.MonkeyPatch.context() as patch, suppress(ServiceError):
        patch.setenv("TAVILY_API_KEY", TAVILY_KEY)
        SearchChain(search_services(settings)).search(QUERY, Deadline(None))


@pytest.fixture
def skip_ahead(monkeypatch):
    return skipping_clock(monkeypatch)


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize("service", SERVICES)
def test_every_fault_is_an_error_once_and_then_not_waited_for(service, fault, home, monkeypatch, caplog):
    monkeypatch.setattr(breaker, "FAIR_SECONDS", 0.001)
    with failing(service, fault, monkeypatch) as server:
        live = connect()
        for _ in range(2):
            with pytest.raises(ServiceError):
                ask(live, service, 0.3 if fault in ("stalls", "drips") else 20)
    assert len(server.requests) <= 1
    name = {"weather": "open-meteo", "rates": "frankfurter"}.get(service, service)
    assert [record.levelname for record in caplog.records if name in record.message.lower()] == ["WARNING"]
    assert not (home / "cache").exists()


@pytest.mark.parametrize("service", SERVICES)
@pytest.mark.parametrize(
    ("reply", "cause"),
    [(Response(" " * 1_100_000), "too large"), (Response({"ok": 1}), "other than an answer")],
)
def test_a_huge_or_foreign_reply_is_refused(service, reply, cause, monkeypatch):
    with standing_in(service, monkeypatch, reply), pytest.raises(ServiceError, match=cause):
        ask(connect(), service)


def test_the_forecast(monkeypatch):
    with standing_in("weather", monkeypatch, forecast(weather_code=[2] * 15 + [None])) as server:
        fetched = ask(connect(), "weather")
    assert (fetched.value.timezone, fetched.value.now, fetched.stale) == (
        "UTC",
        Conditions(18.5, 2, 12),
        False,
    )
    assert fetched.value.days[0] == DayForecast(today(), 2, 10, 20, 10, time(6, 30), time(19, 45))
    assert len(fetched.value.days) == 15
    asked = {"latitude": "50.10", "longitude": "-4.20", "timezone": "auto", "forecast_days": "16"}
    assert asked.items() <= server.requests[0].query.items()


@pytest.mark.parametrize(
    "changes",
    [
        {"days_ago": 30},
        {"current": {"temperature_2m": 900}},
        {"temperature_2m_max": [float("nan")] * 16},
        {"temperature_2m_min": [1.0]},
    ],
)
def test_a_forecast_that_makes_no_sense_is_refused(changes, monkeypatch):
    with standing_in("weather", monkeypatch, forecast(**changes)), pytest.raises(ServiceError):
        ask(connect(), "weather")


def test_yesterdays_conditions_are_not_those_of_now(monkeypatch):
    with standing_in("weather", monkeypatch, forecast(days_ago=1)):
        assert ask(connect(), "weather").value.now is None


def test_an_unknown_place_is_no_failure(monkeypatch):
    with standing_in("geocoding", monkeypatch, [], [PLACE]) as server:
        live = connect()
        assert live.locate("Nowhere\ud800", "en", Deadline(20)) is None
        assert live.locate(" ", "en", Deadline(20)) is None
        assert live.locate("A&b=c", "pt-BR", Deadline(20)) == Locality(**PLACE)
    assert server.requests[1].query == {"name": "A&b=c", "language": "pt", "count": "1"}


def test_one_reply_serves_every_pair(monkeypatch):
    with standing_in("rates", monkeypatch, {"TRY": 48.123, "USD": (1.25, 3), "IDR": 19012}) as server:
        live = connect()

        def rate(base, quote):
            return live.rate(base, quote, Deadline(20)).value

        assert rate("eur", "try") == ExchangeRate(Decimal("48.123"), today())
        assert rate("USD", "TRY") == ExchangeRate(Decimal("38.4984"), today() - timedelta(days=3))
        assert rate("IDR", "EUR").quotes == Decimal("0.0000525984")
        assert rate("GBP", "GBP").quotes == 1
    assert len(server.requests) == 1


def test_a_rate_too_small_to_cross_is_asked_for_itself(monkeypatch):
    table = {"TRY": 50, "XAU": 0.00025}
    with standing_in("rates", monkeypatch, table, error(404, "not found"), table) as server:
        live = connect()
        with pytest.raises(ServiceError, match="no recent rate"):
            live.rate("XAU", "TRY", Deadline(20))
        assert live.rate("XAU", "TRY", Deadline(20)).value.quotes == 200_000
    assert server.requests[-1].path == "/v2/rate/XAU/TRY"


@pytest.mark.parametrize("bad", [0, -3, float("nan"), float("inf"), "many", None, (50, 21), (50, -30)])
def test_a_senseless_rate_is_not_given_and_spoils_no_other(bad, monkeypatch, caplog):
    with standing_in("rates", monkeypatch, {"TRY": bad, "USD": 1.25}):
        live = connect(cached=False)
        for quote in ("TRY", "ZZZ", "../x"):
            with pytest.raises(ServiceError, match="no recent rate"):
                live.rate("EUR", quote, Deadline(20))
        assert live.rate("EUR", "USD", Deadline(20)).value.quotes == Decimal("1.25")
    assert caplog.records == []


def test_wikipedia_is_last_timeless_and_told_who_asks(monkeypatch):
    articles = [("Old Quay", "A quay."), ("Quay", "Quay may refer to:"), ARTICLE]
    with standing_in("wikipedia", monkeypatch, articles) as server:
        live = connect(contact="désk@example.org")
        first, second = live.search('insource:/a/ NOT "quay" ' + "long " * 99, Deadline(20)).value
    assert first == WebResult("Old Quay", "https://wikipedia.example/wiki/Old_Quay", "A quay.", timeless=True)
    assert second.title == "Harbour"
    [request] = server.requests
    assert request.query["gsrsearch"].startswith("insource a not quay long")
    assert request.headers["user-agent"].startswith("localguide/")
    assert request.headers["user-agent"].endswith(" (d%C3%A9sk@example.org)")


@pytest.mark.parametrize("first", ["tavily", "duckduckgo"])
def test_only_the_first_search_service_is_asked(first, monkeypatch):
    with all_services(monkeypatch) as servers:
        if first != "tavily":
            monkeypatch.delenv("TAVILY_API_KEY")
        assert ask(connect(), first).value == [WebResult(*PAGE, timeless=False)]
    assert [name for name, server in servers.items() if server.requests] == [first]


@pytest.mark.parametrize("service", SEARCHES)
def test_finding_nothing_is_no_failure(service, monkeypatch):
    with standing_in(service, monkeypatch, [], [ARTICLE if service == "wikipedia" else PAGE]):
        live = connect()
        with pytest.raises(ServiceError, match="found nothing"):
            ask(live, service)
        assert ask(live, service).value


def test_older_news_is_preferred_to_the_encyclopaedia(home, monkeypatch):
    with (
        standing_in("duckduckgo", monkeypatch, [PAGE], error(500, "")),
        standing_in("wikipedia", monkeypatch),
    ):
        ask(connect(), "search")
        age_cache(home, hours=1)
        fetched = ask(connect(), "search")
    assert (fetched.value, fetched.stale) == ([WebResult(*PAGE)], True)


def test_the_breaker_probes_after_growing_pauses_and_logs_each_outage_once(monkeypatch, skip_ahead, caplog):
    down = error(503, "")
    with standing_in("weather", monkeypatch, *[down] * 6, forecast(), down) as server:
        live = connect(cached=False)

        def requests_after(seconds):
            skip_ahead(seconds)
            before = len(server.requests)
            with suppress(ServiceError):
                ask(live, "weather")
            return len(server.requests) - before

        assert requests_after(0) == 1
        for pause in (30, 60, 120, 240, 300, 300):
            assert (requests_after(pause - 10), requests_after(10)) == (0, 1)
        assert len(caplog.records) == 1
        assert [requests_after(0), requests_after(20), requests_after(10)] == [1, 0, 1]
        assert len(caplog.records) == 2


def test_one_probe_goes_at_a_time_and_cancelling_it_is_no_failure(monkeypatch, skip_ahead):
    with standing_in("weather", monkeypatch, error(503, ""), STALL, forecast()) as server:
        live, visitor = connect(), Deadline(60)
        with pytest.raises(ServiceError):
            ask(live, "weather")
        skip_ahead(30)
        with ThreadPoolExecutor() as pool:
            probe = pool.submit(ask, live, "weather", visitor)
            eventually(lambda: len(server.requests) == 2)
            with pytest.raises(ServiceError, match="503"):
                ask(live, "weather")
            monkeypatch.setattr(breaker, "FAIR_SECONDS", 0)
            visitor.cancel()
        assert isinstance(probe.exception(), ServiceError)
        assert server.wait_for_hang_up()
        assert ask(live, "weather").value.days


@pytest.mark.parametrize("seconds", [0, 0.05])
def test_being_given_almost_no_time_is_no_failure(seconds, caplog):
    def stall(deadline):
        sleep(deadline.remaining())
        raise OutOfTimeError

    guard = breaker.Breaker("Slow")
    with pytest.raises(OutOfTimeError):
        guard.call(stall, Deadline(seconds))
    assert not guard.is_open and caplog.records == []


@pytest.mark.parametrize(
    ("service", "lifetime", "limit"), [("weather", 30, 1440), ("rates", 360, 10080), ("tavily", 10, 180)]
)
def test_a_value_is_fresh_then_stale_then_gone(service, lifetime, limit, home, monkeypatch):
    with standing_in(service, monkeypatch) as server:
        first = ask(connect(), service)
        assert ask(connect(), service, 0) == first
        assert ask(connect(offline=True), service).stale
        age_cache(home, minutes=lifetime - 1)
        assert not ask(connect(), service).stale
        assert len(server.requests) == 1
        age_cache(home, minutes=2)
        renewed = ask(connect(), service)
        assert (len(server.requests), renewed.stale) == (2, False)
    age_cache(home, minutes=limit - 1)
    with failing(service, "stalls", monkeypatch):
        old = ask(connect(), service, 0.05)
    assert (old.value, old.stale, old.at) == (first.value, True, renewed.at - timedelta(minutes=limit - 1))
    age_cache(home, minutes=2)
    for live in (connect(offline=True), connect()):
        with pytest.raises(ServiceError):
            ask(live, service)
    assert list((home / "cache").iterdir()) == []


def test_a_place_is_remembered_for_months(home, monkeypatch):
    with standing_in("geocoding", monkeypatch):
        ask(connect(), "geocoding")
    age_cache(home, days=200)
    assert ask(connect(), "geocoding") == Locality(**PLACE)


@pytest.mark.parametrize("switch", [{"offline": True}, {"web": "off"}])
def test_offline_sends_nothing(switch, monkeypatch):
    with all_services(monkeypatch) as servers:
        live = connect(**switch)
        live.keep_fresh(50.1, -4.2, "TRY")
        assert "localguide-refresh" not in [thread.name for thread in threading.enumerate()]
        for service in SERVICES:
            with pytest.raises(ServiceError, match="switched off"):
                ask(live, service)
    assert not any(server.requests for server in servers.values())


def test_uncached_neither_reads_nor_writes(home, monkeypatch):
    with standing_in("rates", monkeypatch) as server:
        ask(connect(cached=False), "rates")
        assert not home.exists()
        ask(connect(), "rates")
        ask(connect(cached=False), "rates")
    assert len(server.requests) == 3


@pytest.mark.parametrize(
    "damage",
    [
        lambda entry: "",
        lambda entry: json.dumps(entry)[:-9],
        lambda entry: "[" * 50_000,
        lambda entry: json.dumps(entry | {"version": 2}),
        lambda entry: json.dumps(entry | {"value": []}),
        lambda entry: json.dumps(entry | {"value": [{"title": 7}]}),
        lambda entry: json.dumps(entry | {"at": "2020-01-01T00:00:00"}),
        lambda entry: json.dumps(entry | {"at": (datetime.now(UTC) + timedelta(hours=2)).isoformat()}),
    ],
    ids=["empty", "cut", "nested", "newer", "no results", "misshapen", "no zone", "clock set back"],
)
def test_a_damaged_entry_is_a_miss(damage, home, monkeypatch):
    with standing_in("wikipedia", monkeypatch) as server:
        first = ask(connect(), "search")
        [path] = (home / "cache").iterdir()
        path.write_text(damage(json.loads(path.read_bytes())))
        assert [ask(connect(), "search").value for _ in range(2)] == [first.value] * 2
    assert len(server.requests) == 2


def test_a_cache_that_cannot_be_written_breaks_nothing(home, monkeypatch):
    home.mkdir()
    (home / "cache").write_text("A file is in the way.")
    with standing_in("rates", monkeypatch):
        assert ask(connect(), "rates").value.quotes == 40


def test_the_cache_is_bounded_by_kind_and_leaves_other_files(home, monkeypatch):
    monkeypatch.setattr(cache, "MOST_ENTRIES", 3)
    with all_services(monkeypatch):
        live = connect()
        ask(live, "weather")
        for name in ("unfinished-abc.json", "notes.json"):
            (home / "cache" / name).touch()
            os.utime(home / "cache" / name, (0, 0))
        with ThreadPoolExecutor(8) as pool:
            assert all(pool.map(lambda n: live.search(f"{QUERY} {n % 5}", Deadline(20)).value, range(10)))
        live.search("last", Deadline(20))
    kinds = sorted(path.stem.partition("-")[0] for path in (home / "cache").iterdir())
    assert kinds == ["forecast", "notes", "search", "search", "search"]


def test_refresh_fetches_before_expiry_and_stops_on_close(home, monkeypatch):
    monkeypatch.setattr(services, "ROUND_SECONDS", 0.01)
    with standing_in("weather", monkeypatch) as weather, standing_in("rates", monkeypatch) as rates:
        for service in ("weather", "rates"):
            ask(connect(), service)
        age_cache(home, minutes=27)
        live = connect()
        live.keep_fresh(50.1, -4.2, "TRY")
        live.keep_fresh(50.1, -4.2, "TRY")
        eventually(lambda: datetime.now(UTC) - ask(live, "weather").at < timedelta(minutes=1))
        sleep(0.1)
        live.close()
    assert (len(weather.requests), len(rates.requests)) == (2, 1)
    assert "localguide-refresh" not in [thread.name for thread in threading.enumerate()]


def test_refresh_outlasts_a_fault_and_close_ends_a_stalled_request(monkeypatch, skip_ahead, caplog):
    monkeypatch.setattr(services, "ROUND_SECONDS", 0.01)
    with standing_in("rates", monkeypatch, error(503, ""), STALL) as server:
        live = connect()
        live.keep_fresh(None, -4.2, "TRY")
        eventually(lambda: caplog.records)
        skip_ahead(30)
        eventually(lambda: len(server.requests) == 2)
        live.close()
        assert server.wait_for_hang_up()
    assert len(caplog.records) == 1


@pytest.mark.parametrize("given_in", ["environment", ".env"])
def test_every_client_goes_through_the_proxy(given_in, monkeypatch):
    for name in [name for name in os.environ if name.upper().endswith("_PROXY")]:
        monkeypatch.delenv(name)
    hosts = [f"{service}.invalid:443" for service in SERVICES]
    with serve(dict.fromkeys(hosts, Response("", 403))) as proxy:
        monkeypatch.setenv("HTTPS_PROXY", proxy.url if given_in == "environment" else "")
        Path(".env").write_text(f"HTTPS_PROXY={proxy.url}" if given_in == ".env" else "")
        for service in SERVICES:
            point_at(service, f"https://{service}.invalid", monkeypatch)
        live = connect()
        for service in SERVICES:
            with pytest.raises(ServiceError, match="HTTPS_PROXY"):
                ask(live, service)
    assert [(sent.method, sent.path) for sent in proxy.requests] == [("CONNECT", host) for host in hosts]


@pytest.mark.parametrize("status", [None, 302, 400, 500])
@pytest.mark.parametrize("service", SERVICES)
def test_no_key_and_no_query_is_logged_raised_or_stored(service, status, home, monkeypatch, caplog):
    caplog.set_level(logging.DEBUG)
    monkeypatch.setenv("OPEN_METEO_API_KEY", WEATHER_KEY)
    echo = f"API key {WEATHER_KEY} {TAVILY_KEY} {QUERY}"
    replies = [Response({"reason": echo}, status, {"Location": f"/?{echo}"})] if status else []
    with standing_in(service, monkeypatch, *replies) as server:
        try:
            seen = repr(ask(connect(), service))
        except ServiceError as fault:
            assert status and fault.__context__ is None
            seen = "".join(traceback.format_exception(fault))
    seen += caplog.text + "".join(f"{path.name} {path.read_text()}" for path in home.glob("cache/*"))
    assert "made-up" not in seen and "zanzibar" not in seen.lower().replace('locate("zanzibar"', "")
    [request] = server.requests
    assert request.query.get("apikey") == (WEATHER_KEY if service in ("weather", "geocoding") else None)


def test_a_key_moves_open_meteo_to_its_customer_hosts(monkeypatch):
    monkeypatch.delenv("LOCALGUIDE_WEATHER_API")
    monkeypatch.delenv("LOCALGUIDE_GEOCODING_API")
    assert ApiClient(FORECAST, Settings.load()).address == "https://api.open-meteo.com"
    Path(".env").write_text(f"OPEN_METEO_API_KEY={WEATHER_KEY}")
    assert ApiClient(FORECAST, Settings.load()).address == "https://customer-api.open-meteo.com"
    assert ApiClient(GEOCODING, Settings.load()).address == "https://customer-geocoding-api.open-meteo.com"


@pytest.mark.parametrize(
    "address",
    ["rates.invalid", "ftp://a.invalid", "http://", "http://a.invalid:x", "http://me:secret@a.invalid"],
)
def test_a_wrong_address_is_named(address, monkeypatch):
    monkeypatch.setenv("LOCALGUIDE_RATES_API", address)
    with pytest.raises(SetupError, match=r"rates_api.*write an address") as caught:
        Settings.load()
    assert "secret" not in str(caught.value)


def test_the_cache_files_have_the_names_that_release_0_1_0_gave_them(home, monkeypatch):
    with all_services(monkeypatch), standing_in("rates", monkeypatch, {"TRY": 50, "XAU": 0.00025}):
        live = connect()
        for service in ("weather", "geocoding", "search"):
            ask(live, service)
        live.rate("XAU", "TRY", Deadline(20))
    keys = {
        "forecast": "50.10 -4.20",
        "place": "en zanzibar",
        "rates": "EUR",
        "pair": "XAUTRY",
        "search": QUERY,
    }
    assert {path.name for path in (home / "cache").iterdir()} == {
        f"{kind}-{hashlib.sha256(json.dumps(key).encode()).hexdigest()}.json" for kind, key in keys.items()
    }


@dataclass(frozen=True)
class Tide:
    metres: float


TIDES = Api(
    name="tides",
    title="The tide service",
    address="https://tides.invalid",
    path="/stations/{station}",
    parameters={"units": "m"},
    parse=lambda body: Tide(json.loads(body)["height"]),
    returns=Tide,
    fresh_for=timedelta(minutes=5),
    usable_for=timedelta(hours=1),
    nothing_found={404: "There is no such station."},
    key_variable="TIDES_KEY",
)


@pytest.fixture
def tides(monkeypatch):
    with serve({"/stations/quay": Response({"height": 2.5})}) as server:
        monkeypatch.setenv("LOCALGUIDE_TIDES_API", server.url)
        yield server


def tide(live, station="quay", seconds=20, **more):
    return live.fetch(TIDES, {"station": station, **more}, Deadline(seconds))


def test_a_tools_own_api_is_cached_by_its_parameters_then_stale_then_gone(tides, home, monkeypatch):
    monkeypatch.setenv("TIDES_KEY", "made-up")
    first = tide(connect(), day="a&b")
    assert (first.value, first.stale, tide(connect(), day="a&b")) == (Tide(2.5), False, first)
    assert [sent.query for sent in tides.requests] == [{"units": "m", "day": "a&b", "apikey": "made-up"}]
    assert tide(connect(offline=True), day="a&b").stale
    with pytest.raises(ServiceError, match="switched off"):
        tide(connect(offline=True), day="another")
    assert len(tides.requests) == 1
    tides.routes["/stations/quay"] = error(503, "")
    age_cache(home, minutes=59)
    assert tide(connect(), day="a&b").stale
    age_cache(home, minutes=2)
    with pytest.raises(ServiceError, match="The tide service is busy"):
        tide(connect(), day="another")
    assert list((home / "cache").iterdir()) == []


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (Response(" " * 1_100_000), "too large. Check LOCALGUIDE_TIDES_API"),
        (Response({"ok": 1}), "other than an answer"),
        (error(401, ""), "Check TIDES_KEY"),
        (STALL, "did not answer in time"),
    ],
)
def test_a_tools_own_api_has_its_faults_named_and_a_breaker_of_its_own(reply, cause, tides, monkeypatch):
    monkeypatch.setattr(breaker, "FAIR_SECONDS", 0.001)
    tides.routes["/stations/quay"] = reply
    with standing_in("weather", monkeypatch):
        live = connect()
        for _ in range(2):
            with pytest.raises(ServiceError, match=cause):
                tide(live, seconds=0.3 if reply is STALL else 20)
        assert ask(live, "weather").value.days
    assert len(tides.requests) <= 1


def test_a_visitors_words_stay_one_segment_of_the_path_and_finding_nothing_is_no_failure(tides):
    live = connect()
    for station in ("..", "", "\ud800", "../a?b#c"):
        with pytest.raises(NothingFoundError):
            tide(live, station)
    assert [sent.path for sent in tides.requests] == ["/stations/..%2Fa%3Fb%23c?units=m"]
    assert tide(live).value == Tide(2.5)


def test_a_tools_own_api_with_a_wrong_address_or_name_is_refused(monkeypatch):
    monkeypatch.setenv("LOCALGUIDE_TIDES_API", "tides.invalid")
    with pytest.raises(SetupError, match="LOCALGUIDE_TIDES_API: write an address"):
        tide(connect())
    with pytest.raises(ValueError, match="lower-case"):
        replace(TIDES, name="high-tides")


def test_sunsets_after_a_change_of_the_clocks_are_on_that_days_clocks():
    now = datetime.now(ZoneInfo("Europe/Lisbon"))
    other_season = timedelta(hours=1) - now.utcoffset()
    sent = datetime.combine(now.date(), clock(19, 45), now.tzinfo).astimezone(timezone(other_season))
    reply = forecast("Europe/Lisbon", sunset=[f"{sent:%Y-%m-%dT%H:%M}"] * 16)
    reply["utc_offset_seconds"] = int(other_season.total_seconds())
    assert FORECAST.parse(json.dumps(reply).encode()).days[0].sunset == clock(19, 45)


def test_the_proxy_in_the_systems_settings_is_kept(monkeypatch):
    """As on macOS and Windows, where Python reads those settings only if no variable names a proxy."""
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    monkeypatch.setattr(os, "environ", os.environ.copy())
    system = {"https": "http://proxy.example:3128"}
    monkeypatch.setattr(
        urllib.request, "getproxies", lambda: urllib.request.getproxies_environment() or system
    )
    keep_local()
    keep_local()
    proxies = urllib.request.getproxies()
    assert (proxies["https"], "127.0.0.1" in proxies["no"]) == (system["https"], True)

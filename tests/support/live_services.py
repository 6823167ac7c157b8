"""Stand-ins for the live services, and the ways in which a link goes wrong.

    with standing_in("rates", monkeypatch, {"TRY": 50}) as server: ...
    with failing("weather", "stalls", monkeypatch): ...
    with all_services(monkeypatch) as servers: ...

Each sets the service's address variable, so build `Settings` inside the block. Replies are scripted as in
loopback.py, and a function among them is given the request's query parameters.
"""

import json
import os
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from datetime import UTC, datetime, time, timedelta
from urllib.parse import quote
from xml.sax.saxutils import escape
from zoneinfo import ZoneInfo

from localguide.providers.live import rate_limit
from tests.support.loopback import (
    CAPTIVE_PORTAL,
    DRIP,
    STALL,
    Response,
    closed_url,
    fake_duckduckgo,
    fake_tavily,
    scripted,
    serve,
)
from tests.support.wiki import needing_a_contact

TAVILY_KEY = "tvly-made-up-for-tests"
PAGE = ("Harbour festival", "https://news.example/festival", "The harbour festival starts at noon.")
ARTICLE = ("Harbour", "A harbour is a sheltered body of water where ships can be moored.")
PLACE = {
    "name": "Tolvane",
    "latitude": 35.69,
    "longitude": 139.69,
    "timezone": "Asia/Tokyo",
    "country": "Japan",
}
EURO_BUYS = {"USD": 1.25, "GBP": 0.8, "TRY": 50.0, "JPY": 160.0, "CHF": 0.95, "CNY": 8.0}

FAULTS = {
    "refuses": None,
    "stalls": STALL,
    "drips": DRIP,
    "rate-limits": Response({"error": True, "reason": "Too many requests"}, 429, {"Retry-After": "60"}),
    "rejects the key": Response({"error": True, "reason": "The supplied API key is invalid."}, 401),
    "captive portal": CAPTIVE_PORTAL,
    "empty": Response(""),
    "broken JSON": Response('{"results": [{"title": "Har', headers={"Content-Type": "application/json"}),
}
"""The reply that stands for each. None means that nothing listens."""


def _by_query(replies, dress):
    route = scripted(replies, dress)
    return lambda request: route(replace(request, body=request.query))


def forecast(timezone="UTC", days_ago=0, current=None, **daily):
    """Now 18.5 °C and partly cloudy. Day n, from 0, has 10+n to 20+n °C; odd days have rain."""
    now = datetime.now(ZoneInfo(timezone)) - timedelta(days=days_ago)
    days = [now.date() + timedelta(days=ahead) for ahead in range(16)]

    def sent(day, clock):
        """The service gives every day's times in the offset of now."""
        moment = datetime.combine(day, clock, now.tzinfo).astimezone(UTC) + now.utcoffset()
        return f"{moment:%Y-%m-%dT%H:%M}"

    conditions = {"temperature_2m": 18.5, "weather_code": 2, "wind_speed_10m": 12.0}
    columns = {
        "time": [str(day) for day in days],
        "weather_code": [2, 61] * 8,
        "temperature_2m_min": [10.0 + ahead for ahead in range(16)],
        "temperature_2m_max": [20.0 + ahead for ahead in range(16)],
        "precipitation_probability_max": [10, 80] * 8,
        "sunrise": [sent(day, time(6, 30)) for day in days],
        "sunset": [sent(day, time(19, 45)) for day in days],
    }
    return {
        "timezone": timezone,
        "utc_offset_seconds": int(now.utcoffset().total_seconds()),
        "current": {"time": f"{now:%Y-%m-%dT%H:%M}", "interval": 900} | conditions | (current or {}),
        "daily": columns | daily,
    }


def fake_open_meteo(*replies, places=([PLACE],)):
    """A value is a `forecast()`. `places` is geocoding's script, whose values are lists like `[PLACE]`."""

    def only_what_was_asked(reply, query):
        for part in {"current", "daily"} & reply.keys():
            asked = {"time", "interval", *query[part].split(",")}
            reply = reply | {part: {name: value for name, value in reply[part].items() if name in asked}}
        return Response(reply)

    def found(rows, query):
        return Response(
            {"generationtime_ms": 0.4} | ({"results": rows[: int(query["count"])]} if rows else {})
        )

    return serve(
        {
            "/v1/forecast": _by_query(replies or (lambda _: forecast(),), only_what_was_asked),
            "/v1/search": _by_query(places, found),
        }
    )


class _AnyPath(dict):
    def get(self, path, default):
        return self["*"]


def fake_frankfurter(*replies):
    """A value gives what a euro buys of each currency: a number for today, or (number, days ago)."""
    script = scripted(replies or (EURO_BUYS,), lambda table, _: table)

    def route(request):
        table = script(replace(request, body=request.query))
        if isinstance(table, Response):
            return table
        table = {
            code: row if isinstance(row, tuple) else (row, 0) for code, row in ({"EUR": 1} | table).items()
        }

        def row(base, code):
            day = datetime.now(UTC).date() - timedelta(days=table[code][1])
            rate = table[code][0] if base == "EUR" else float(f"{table[code][0] / table[base][0]:.5g}")
            return {"date": str(day), "base": base, "quote": code, "rate": rate}

        match request.path.partition("?")[0].split("/")[1:]:
            case ["v2", "rates"] if request.query.keys() <= {"base"}:
                base = request.query.get("base", "EUR")
                rows = [row(base, code) for code in table if code != base]
                return Response(json.dumps(rows), headers={"Content-Type": "application/json"})
            case ["v2", "rate", base, code] if {base, code} <= table.keys():
                return Response(row(base, code))
        return Response({"status": 404, "message": "not found"}, 404)

    return serve(_AnyPath({"*": route}))


def fake_wikipedia(*replies):
    """A value is a list of (title, text)."""

    def dress(articles, query):
        if len(query["gsrsearch"]) > 300:
            return Response({"error": {"code": "cirrussearch-query-too-long"}})
        pages = [
            {
                "ns": 0,
                "title": title,
                "index": index,
                "extract": text,
                "fullurl": f"https://wikipedia.example/wiki/{quote(title.replace(' ', '_'))}",
            }
            | ({"pageprops": {"disambiguation": ""}} if "may refer to" in text else {})
            for index, (title, text) in enumerate(articles, 1)
        ]
        # The pages come in no useful order: `index` is their rank.
        return Response({"batchcomplete": True} | ({"query": {"pages": pages[::-1]}} if pages else {}))

    return serve({"/w/api.php": needing_a_contact(_by_query(replies or ([ARTICLE],), dress))})


def entry(
    title="Thrust lines in masonry domes", authors=("Ada Voss",), id="http://arxiv.org/abs/2103.01234v2"
):
    names = "".join(f"<author><name>{escape(name)}</name></author>" for name in authors)
    return (
        f"<entry><id>{escape(id)}</id><title>{escape(title)}</title>{names}<summary>An abstract.</summary>"
        "<published>2021-03-02T16:02:02Z</published><updated>2023-01-05T09:00:00Z</updated></entry>"
    )


def feed(entries, total=None, doctype=""):
    return Response(
        f'<?xml version="1.0" encoding="utf-8"?>{doctype}<feed xmlns="http://www.w3.org/2005/Atom" '
        'xmlns:opensearch="http://a9.com/-/spec/opensearch/1.1/"><title>arXiv Query</title>'
        f"<opensearch:totalResults>{total or len(entries)}</opensearch:totalResults>"
        f"{''.join(entries)}</feed>",
        headers={"Content-Type": "application/atom+xml"},
    )


def fake_arxiv(*replies):
    """A value is a list of `entry()`."""
    return serve({"/api/query": _by_query(replies or ([entry()],), lambda entries, _: feed(entries))})


SERVICES = {
    "weather": fake_open_meteo,
    "geocoding": lambda *replies: fake_open_meteo(places=replies or ([PLACE],)),
    "rates": fake_frankfurter,
    "arxiv": fake_arxiv,
    "tavily": lambda *replies: fake_tavily(*replies or ([PAGE],)),
    "duckduckgo": lambda *replies: fake_duckduckgo(*replies or ([PAGE],)),
    "wikipedia": fake_wikipedia,
}


def point_at(service, address, monkeypatch):
    monkeypatch.setenv(f"LOCALGUIDE_{service.upper()}_API", address)
    if service == "arxiv":
        # An earlier test's server may have had this port.
        monkeypatch.setattr(rate_limit, "_by_address", {})
    if service == "wikipedia":
        monkeypatch.setenv("LOCALGUIDE_CONTACT", "desk@example.org")
    if service == "tavily":
        monkeypatch.setenv("TAVILY_API_KEY", TAVILY_KEY)


@contextmanager
def standing_in(service, monkeypatch, *replies):
    with SERVICES[service](*replies) as server:
        point_at(service, server.url, monkeypatch)
        yield server


@contextmanager
def failing(service, fault, monkeypatch):
    """Gives the server, which has no requests where it refuses."""
    with standing_in(service, monkeypatch, FAULTS[fault]) as server:
        if FAULTS[fault] is None:
            point_at(service, closed_url(), monkeypatch)
        yield server


@contextmanager
def all_services(monkeypatch):
    with ExitStack() as stack:
        yield {service: stack.enter_context(standing_in(service, monkeypatch)) for service in SERVICES}


def age_cache(home, **by):
    """Makes every entry older by a `timedelta`'s arguments."""
    for path in (home / "cache").iterdir():
        entry = json.loads(path.read_bytes())
        at = datetime.fromisoformat(entry["at"]) - timedelta(**by)
        aged = home / "aged.json"
        aged.write_text(json.dumps(entry | {"at": at.isoformat()}))
        os.utime(aged, (at.timestamp(), at.timestamp()))
        aged.replace(path)

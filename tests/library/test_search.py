import threading
from contextlib import contextmanager

import pytest

from localguide.errors import OutOfTimeError, ServiceError, SetupError
from localguide.providers.deadline import Deadline
from localguide.providers.live.search import DuckDuckGo, SearchChain, Tavily
from localguide.providers.protocols import WebResult
from tests.support.loopback import (
    CAPTIVE_PORTAL,
    DRIP,
    DUCKDUCKGO_RATE_LIMIT,
    STALL,
    Response,
    closed_url,
    fake_duckduckgo,
    fake_tavily,
    tavily_error,
)

KEY = "tvly-made-up-for-tests"
QUERY = "weather near my hotel"
SUNNY = ("Forecast", "https://weather.example/today", "Güneşli, 21 °C.")
RAINY = ("Outlook", "https://other.example/", "Rain later.")


def connect(service, url):
    return Tavily(KEY, url) if service == "tavily" else DuckDuckGo(url)


@contextmanager
def searching(service, *replies):
    with {"tavily": fake_tavily, "duckduckgo": fake_duckduckgo}[service](*replies) as server:
        yield connect(service, server.url), server


@contextmanager
def chained(first, second):
    with searching("tavily", first) as (tavily, one), searching("duckduckgo", second) as (duckduckgo, two):
        yield SearchChain([tavily, duckduckgo]), one, two


@pytest.fixture(params=["tavily", "duckduckgo"])
def service(request):
    return request.param


def test_a_search_returns_results_in_order(service):
    with searching(service, [SUNNY, RAINY]) as (provider, server):
        assert provider.search(QUERY, Deadline(None)) == [WebResult(*SUNNY), WebResult(*RAINY)]
    [body] = server.bodies()
    assert QUERY in body.values()


def test_results_are_at_most_five_plain_texts_with_web_addresses(service):
    marked_up = (
        "<b>Fish</b> &amp; bread",
        "https://food.example/a_(b)",
        "![photo](/a.png)Try <img src=x>[the pier](https://food.example)\u202e\nfor < 5 €.",
    )
    unusable = [("T", url, "Text.") for url in ("javascript:void(0)", "ftp://a.example", "/page", "https://")]
    more = [("", f"http://more.example/{number}", "More.") for number in range(9)]
    rows = [*unusable, ("Empty", "https://empty.example", ""), marked_up, marked_up, *more]
    with searching(service, rows) as (provider, _):
        first, *rest = provider.search(QUERY, Deadline(20))
    assert first == WebResult("Fish & bread", "https://food.example/a_%28b%29", "Try the pier for < 5 €.")
    assert rest == [WebResult(url, url, text) for _, url, text in more[:4]]


def test_a_long_question_is_cut_to_what_tavily_takes():
    with searching("tavily", [SUNNY]) as (provider, server):
        assert provider.search("word " * 200, Deadline(20)) == [WebResult(*SUNNY)]
    assert server.requests[0].headers["authorization"] == f"Bearer {KEY}"


@pytest.mark.parametrize(
    ("service", "reply", "cause"),
    [
        ("tavily", tavily_error(401, f"{KEY} {QUERY}"), "TAVILY_API_KEY"),
        ("tavily", tavily_error(429, QUERY), "rate limit"),
        ("tavily", tavily_error(432, QUERY), "credits"),
        ("tavily", tavily_error(500, QUERY), "failing"),
        ("tavily", Response({"results": [{"url": 7, "content": 7}]}), "other than an answer"),
        ("tavily", CAPTIVE_PORTAL, "sign in"),
        ("tavily", [], "found nothing"),
        ("duckduckgo", DUCKDUCKGO_RATE_LIMIT, "rate limit"),
        ("duckduckgo", CAPTIVE_PORTAL, "sign in"),
        ("duckduckgo", [], "found nothing"),
    ],
)
def test_a_fault_is_named_without_a_retry_the_key_or_the_query(service, reply, cause):
    with searching(service, reply) as (provider, server), pytest.raises(ServiceError, match=cause) as caught:
        provider.search(QUERY, Deadline(20))
    assert KEY not in str(caught.value) and QUERY not in str(caught.value)
    assert caught.value.__context__ is None
    assert len(server.requests) == 1


def test_a_service_that_is_down_is_named(service):
    with pytest.raises(ServiceError, match="cannot be reached"):
        connect(service, closed_url()).search(QUERY, Deadline(20))


@pytest.mark.parametrize("reply", [STALL, DRIP], ids=["silence", "bytes"])
def test_the_deadline_ends_a_slow_search(service, reply):
    with searching(service, reply) as (provider, _), pytest.raises(OutOfTimeError):
        provider.search(QUERY, Deadline(0.4))


def test_a_dripping_service_is_given_up_even_without_a_deadline(service, monkeypatch):
    with searching(service, [SUNNY], DRIP) as (provider, _):
        provider.search(QUERY, Deadline(20))
        monkeypatch.setattr("localguide.providers.live.service.REQUEST_SECONDS", 0.3)
        with pytest.raises(ServiceError, match="in time"):
            provider.search(QUERY, Deadline(None))


def test_the_second_service_is_not_asked_when_the_first_answers():
    with chained([SUNNY], [RAINY]) as (chain, _, second):
        assert chain.search(QUERY, Deadline(None)) == [WebResult(*SUNNY)]
    assert second.requests == []


@pytest.mark.parametrize("first", [tavily_error(401, "Unauthorized"), [], STALL])
def test_a_failed_or_stalled_first_service_leaves_time_for_the_second(first):
    with chained(first, [RAINY]) as (chain, _, _):
        assert chain.search(QUERY, Deadline(3)) == [WebResult(*RAINY)]


def test_the_chain_reports_every_failure():
    with (
        chained(tavily_error(401, "Unauthorized"), DUCKDUCKGO_RATE_LIMIT) as (chain, _, _),
        pytest.raises(ServiceError, match=r"Tavily rejected the key.*DuckDuckGo reports a rate limit"),
    ):
        chain.search(QUERY, Deadline(20))


def test_the_chain_ends_at_the_deadline():
    with chained(STALL, DRIP) as (chain, _, _), pytest.raises(OutOfTimeError):
        chain.search(QUERY, Deadline(0.4))


def test_a_cancelled_search_goes_no_further():
    deadline = Deadline(None)
    with chained(STALL, [RAINY]) as (chain, first, second):
        threading.Thread(target=lambda: (first.wait_for_request(), deadline.cancel())).start()
        with pytest.raises(OutOfTimeError):
            chain.search(QUERY, deadline)
        assert first.wait_for_hang_up()
    assert second.requests == []


def test_tavily_needs_a_key():
    with pytest.raises(SetupError, match="TAVILY_API_KEY"):
        Tavily(" ", closed_url())
    with pytest.raises(ServiceError, match="TAVILY_API_KEY holds"):
        Tavily("tvly-\u201cpasted\u201d", closed_url()).search(QUERY, Deadline(20))


def test_the_links_of_a_sign_in_page_are_not_results():
    page = '<div class="card-body"><h2>Wi-Fi</h2><a href="https://hotel.example/">Sign in</a></div>'
    with (
        searching("duckduckgo", Response(page)) as (provider, _),
        pytest.raises(ServiceError, match="sign in"),
    ):
        provider.search(QUERY, Deadline(20))

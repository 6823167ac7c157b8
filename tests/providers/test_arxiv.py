"""arXiv's feed, query syntax and rate limit. test_live_services.py has the faults that all services share."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import pairwise
from time import monotonic

import pytest

from localguide.errors import ServiceError
from localguide.providers.deadline import Deadline
from localguide.providers.live.arxiv import ARXIV, Paper, search_parameters
from localguide.providers.live.rate_limit import RateLimit
from localguide.providers.live.services import Live
from localguide.settings.options import Settings
from tests.support.live_services import entry, feed, standing_in
from tests.support.loopback import Response


def search(live, *phrases, seconds=20, api=ARXIV):
    return live.fetch(api, search_parameters(phrases), Deadline(seconds)).value


def test_a_feed_gives_its_whole_papers_at_arxiv_only(monkeypatch):
    entries = [
        entry("Domes\n   under\u202e load", "ABCD"),
        entry("x" * 9000, id="http://arxiv.org/abs/math.GT/0309136v1"),
        entry(id="https://arxiv.org.example/abs/2103.01234"),
        entry(id="javascript:alert(1)"),
        entry(authors=()),
    ]
    with standing_in("arxiv", monkeypatch, entries):
        assert search(Live(Settings.load()), "dome") == [
            Paper("Domes under load", ("A", "B", "C"), True, 2021, "https://arxiv.org/abs/2103.01234"),
            Paper("x" * 300 + "…", ("Ada Voss",), False, 2021, "https://arxiv.org/abs/math.GT/0309136"),
        ]


def test_words_stay_words_in_the_query(monkeypatch):
    with standing_in("arxiv", monkeypatch) as server:
        search(Live(Settings.load()), "Sarıköprü Bridge", 'x") OR au:y* &id_list=1', '\\"', "ANDNOT")
    assert server.requests[0].query == {
        "search_query": 'all:"sarikopru bridge" AND all:"x or au y id list 1" AND all:"andnot"',
        "max_results": "5",
        "sortBy": "relevance",
    }


@pytest.mark.parametrize(
    "reply",
    [
        feed([entry("Error", ["arXiv api core"], "http://arxiv.org/api/errors#incorrect_id_format")]),
        feed([], total=12),
        feed([entry(id="")]),
        feed(
            [entry().replace("Thrust", "&b;")],
            doctype='<!DOCTYPE feed [<!ENTITY a "a"><!ENTITY b "&a;&a;">]>',
        ),
        feed([entry().replace("Thrust", "&a;")], doctype='<!DOCTYPE feed [<!ENTITY a SYSTEM "local.txt">]>'),
        Response("Rate exceeded."),
        Response("<html><body>Sign in</body></html>"),
    ],
)
def test_a_bad_feed_is_a_fault_and_never_no_papers(reply, home, monkeypatch):
    with standing_in("arxiv", monkeypatch, reply), pytest.raises(ServiceError, match="arXiv"):
        search(Live(Settings.load()), "dome")
    assert not (home / "cache").exists()


def test_a_turn_that_is_too_late_is_refused_but_the_cache_still_serves(monkeypatch, caplog):
    with standing_in("arxiv", monkeypatch, []) as server:
        assert search(Live(Settings.load()), "dome") == []
        other_city = Live(Settings.load())
        with pytest.raises(ServiceError, match="one request every 3 s"):
            search(other_city, "tower", seconds=0.5)
        assert search(other_city, "dome", seconds=0.5) == []
    assert len(server.requests) == 1
    assert not caplog.records, "the breaker stays closed"


def test_threads_take_turns(monkeypatch):
    arrivals, api = [], replace(ARXIV, seconds_apart=0.1)

    def slowly(_):
        arrivals.append(monotonic())
        return replace(feed([]), delay=0.1)

    with standing_in("arxiv", monkeypatch, slowly), ThreadPoolExecutor(3) as pool:
        live = Live(Settings.load())
        assert list(pool.map(lambda word: search(live, word, api=api), "abc")) == [[]] * 3
    assert [later - earlier >= 0.2 for earlier, later in pairwise(arrivals)] == [True, True]


def test_a_cancelled_question_does_not_wait_for_its_turn():
    limit, cancelled = RateLimit("Tides", 3), Deadline(None)
    cancelled.cancel()
    with limit.turn(Deadline(None)), pytest.raises(ServiceError), limit.turn(cancelled):
        pytest.fail("Two requests at once.")

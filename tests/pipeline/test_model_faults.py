"""A chat model that is slow, busy, gone or too small for the prompt. The quotation always remains."""

import itertools
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from localguide import Draft, Evidence
from tests.support import town
from tests.support.loopback import (
    CAPTIVE_PORTAL,
    ENDLESS_NEWLINES,
    FOREVER,
    STALL,
    Chat,
    closed_url,
    error,
    fake_ollama,
)
from tests.support.stage import codes

WARM_UP = "OK"


def assert_quoted(reply, code):
    assert (reply.status, codes(reply)) == ("quoted", [code])
    assert town.TALL in reply.text


def test_the_model_is_warmed_up_once_with_the_prefix_that_answers_use(stage):
    with fake_ollama(WARM_UP, town.TALL) as server:
        guide = stage.guide("scripted", chat={"base_url": server.url})
        assert [guide.ask(town.HOW_TALL).usage.llm_calls for _ in range(2)] == [1, 1]
        warm_up, first, _ = server.bodies("/api/chat")
    assert warm_up["options"] == first["options"] | {"num_predict": 1}
    assert warm_up["messages"][:-1] == first["messages"][:-1]


def loading_until(event):
    return lambda _: event.wait(FOREVER) and WARM_UP


def test_evidence_comes_while_the_model_loads_and_the_loading_is_not_held_against_the_deadline(stage):
    loaded, deadline = threading.Event(), 4
    with fake_ollama(loading_until(loaded), town.TALL) as server:
        guide = stage.guide("scripted", chat={"base_url": server.url}, deadline=deadline)
        events = guide.stream(town.HOW_TALL)
        assert town.TALL in next(event for event in events if isinstance(event, Evidence)).text
        threading.Timer(deadline, loaded.set).start()
        *_, reply = events
    assert reply.status == "answered" and reply.seconds < deadline


def test_a_question_can_be_stopped_while_the_model_loads(stage):
    loaded, stop = threading.Event(), threading.Event()
    with fake_ollama(loading_until(loaded), town.TALL) as server:
        guide = stage.guide("scripted", chat={"base_url": server.url})
        for event in guide._assistant.stream(town.HOW_TALL, stop=stop):
            if isinstance(event, Evidence):
                threading.Timer(0.2, stop.set).start()
        assert not guide._assistant._model.has_loaded.is_set() and len(server.bodies("/api/chat")) == 1
        loaded.set()


def test_the_deadline_ends_endless_newlines_and_the_next_visitor_is_served(stage):
    with fake_ollama(WARM_UP, ENDLESS_NEWLINES, town.TALL) as server:
        guide = stage.guide("scripted", chat={"base_url": server.url}, deadline=5)
        assert_quoted(guide.ask(town.HOW_TALL), "out_of_time")
        assert server.wait_for_hang_up()
        assert guide.ask(town.HOW_TALL).status == "answered"


@pytest.mark.parametrize(("judges", "call"), [("encoder", "answer"), ("llm", "grounding")])
def test_the_token_cap_ends_endless_newlines_and_the_next_visitor_is_served(stage, judges, call):
    guide = stage.guide("scripted", judges=judges)
    endless = Chat(itertools.repeat("\n"), pause=0.01, obeys_cap=False)
    stage.model.says(**{"answer": town.TALL, call: endless})
    assert guide.ask(town.HOW_TALL).status == "quoted"
    stage.model.reset()
    stage.model.says(answer=town.TALL)
    assert guide.ask(town.HOW_TALL).status == "answered"


@pytest.mark.parametrize("judges", ["encoder", "llm"])
def test_a_deadline_that_passes_before_the_model_is_asked_is_named(stage, judges):
    assert_quoted(stage.guide("scripted", judges=judges, deadline=0.001).ask(town.HOW_TALL), "out_of_time")
    assert stage.model.calls == []


def test_a_busy_model_is_not_waited_for(stage):
    writing, may_finish = threading.Event(), threading.Event()

    def slowly(_):
        writing.set()
        may_finish.wait(60)
        return town.TALL

    stage.model.says(answer=slowly)
    guide = stage.guide("scripted")
    with ThreadPoolExecutor(1) as pool:
        first = pool.submit(guide.ask, town.HOW_TALL)
        first.add_done_callback(lambda _: writing.set())
        writing.wait()
        second = guide.ask(town.HOW_TALL)
        may_finish.set()
    assert_quoted(second, "model_busy")
    assert (first.result().status, stage.model.calls) == ("answered", ["answer"])


@pytest.mark.parametrize(
    "fault",
    [
        error(500, "runner crashed"),
        error(503, "server busy"),
        Chat("Marlin Tower", broken=True),
        CAPTIVE_PORTAL,
    ],
    ids=["crash", "overloaded", "broken", "portal"],
)
def test_a_fault_costs_one_answer_and_logs_no_question(stage, fault, caplog):
    guide = stage.guide("scripted")
    stage.model.says(answer=fault)
    assert_quoted(guide.ask(town.HOW_TALL), "model_unavailable")
    assert "Ollama" in caplog.text and "Marlin" not in caplog.text
    stage.model.says(answer=town.TALL)
    assert guide.ask(town.HOW_TALL).status == "answered"


def test_the_notice_tells_a_servers_faults_apart_without_its_words(stage):
    guide = stage.guide("scripted")
    causes = {401: "rejected the API key", 404: "not found", 500: "reported an error", 429: "not available"}
    for status, cause in causes.items():
        stage.model.says(answer=error(status, f"sk-secret {town.HOW_TALL}"))
        reply = guide.ask(town.HOW_TALL)
        assert_quoted(reply, "model_unavailable")
        [notice] = reply.notices
        assert cause in notice.text and "sk-secret" not in notice.text and "Marlin" not in notice.text


def test_a_hung_server_costs_one_deadline_and_is_used_again_at_once(stage, monkeypatch):
    monkeypatch.setattr("localguide.providers.chat.backend.LOCAL_PROBE_SECONDS", 2)
    with fake_ollama(town.TALL) as server:
        guide = stage.guide("scripted", chat={"base_url": server.url}, deadline=FOREVER)
        assert guide.ask(town.HOW_TALL).status == "answered"
        working, server.routes = server.routes, dict.fromkeys(server.routes, STALL)
        with monkeypatch.context() as patch:
            patch.setattr("localguide.providers.chat.supervisor.HUNG_SECONDS", 0)
            for _ in range(2):
                assert_quoted(guide.ask(town.HOW_TALL), "model_unavailable")
        assert len(server.bodies("/api/chat")) == 3, "the warm-up, the answer and one that hung"
        server.routes = working
        assert guide.ask(town.HOW_TALL).status == "answered"


def test_a_model_that_was_never_pulled_points_to_setup(stage, caplog):
    with fake_ollama(models=["another:latest"]) as server:
        assert_quoted(
            stage.guide("scripted", chat={"base_url": server.url}).ask(town.HOW_TALL), "model_unavailable"
        )
    assert "localguide setup" in caplog.text


def test_without_ollama_the_guide_still_opens_and_says_how_to_get_it(stage, monkeypatch, tmp_path, caplog):
    monkeypatch.setenv("PATH", str(tmp_path))
    reply = stage.guide("scripted", chat={"base_url": closed_url()}).ask(town.HOW_TALL)
    assert_quoted(reply, "model_unavailable")
    assert "Ollama is not installed" in caplog.text


def test_closing_the_stream_hangs_up_on_the_model_and_frees_its_place(stage):
    # The next sentence begins, and then the model falls silent.
    unfinished = Chat(["Fennick Palace is known for its blue staircase. Fennick"], pause=FOREVER)
    with fake_ollama(WARM_UP, unfinished, town.TALL) as server:
        guide = stage.guide("scripted", chat={"base_url": server.url}, deadline=FOREVER)
        with closing(guide.stream("Tell me about Fennick Palace")) as stream:
            next(event for event in stream if isinstance(event, Draft))
            assert not server.hung_up.is_set()
        assert server.wait_for_hang_up()
        assert guide.ask(town.HOW_TALL).status == "answered"


def test_closing_the_stream_at_the_evidence_spares_the_model(stage):
    with closing(stage.guide("scripted").stream(town.HOW_TALL)) as stream:
        next(event for event in stream if isinstance(event, Evidence))
    assert stage.model.calls == []


@pytest.fixture(scope="module")
def long_guide(tmp_path_factory):
    rooms = ["Amber", "Copper", "Cedar", "Coral", "Ivory", "Slate", "Linen", "Pewter"]
    filler = (
        "The {0} Room of the Lantern Museum, on the landward side of the building, holds storm lamps, mast "
        "lamps, signal lamps and reading lamps, most of them given by the families of pilots, skippers and "
        "net makers. Cases along the walls of the {0} Room show wicks, lenses, oil cans, trimming scissors "
        "and the ledgers in which the keepers wrote down, night after night, how much oil was burnt and "
        "which boats came home."
    )
    paragraphs = [filler.format(room) for room in rooms]
    text = f"# Lantern Museum\n\n{town.MUCH} " + "\n\n".join(paragraphs)
    return town.write_guides(tmp_path_factory.mktemp("long") / "town", {"museum.md": text})


def assert_every_prompt_fits(stage, context):
    for body in stage.model.bodies:
        # English runs to about four characters a token.
        tokens = sum(len(message["content"]) for message in body["messages"]) / 3.5
        assert tokens + body["options"]["num_predict"] <= body["options"]["num_ctx"] == context


def test_the_fact_reaches_the_model_despite_long_passages_and_ten_turns(stage, long_guide):
    stage.model.says(answer=town.MUCH)
    history = ["We are travelling with my aunt and " + "her many suitcases and " * 40 + "a dog."] * 10
    guide = stage.guide("scripted", chat={"context": 1024}, guides=long_guide)
    assert guide.ask(town.HOW_MUCH, history).status == "answered"
    [asked] = stage.model.asked("answer")
    assert town.MUCH in asked and "aunt" not in asked
    assert_every_prompt_fits(stage, 1024)


def test_evidence_that_does_not_fit_is_left_out_with_a_notice(stage, long_guide):
    stage.model.says(answer="The Lantern Museum holds storm lamps.")
    guide = stage.guide("scripted", chat={"context": 1024}, guides=long_guide, judges="llm")
    reply = guide.ask("Tell me about the Lantern Museum")
    assert reply.status == "answered" and "context_trimmed" in codes(reply)
    assert_every_prompt_fits(stage, 1024)

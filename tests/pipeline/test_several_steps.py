"""The reason-and-act loop: a model chooses the steps, and cannot put a figure of its own into the reply."""

import json

import pytest

from localguide.pipeline.writing import prompts
from localguide.providers.chat.client import ChatClient
from localguide.providers.deadline import Deadline
from localguide.providers.protocols import ToolCall
from localguide.settings.options import Settings
from localguide.settings.profiles import ChatSpec
from tests.support import town
from tests.support.live_services import standing_in
from tests.support.loopback import Response, fake_openai
from tests.support.stage import codes, nodes, steps

LOOK_UP = [("guides", town.HOW_MUCH), ("guides", "How much does a ticket to the Tide Mill cost?")]
RIGHT = [LOOK_UP, [("sum", "2 * 12 + 7")], [("exchange", "31 EUR to USD")]]


@pytest.fixture(autouse=True)
def rates(monkeypatch):
    with standing_in("rates", monkeypatch):
        yield


def ollama_calls(*rounds):
    left = iter(rounds)

    def reply(_):
        calls = [{"function": {"name": tool, "arguments": {"input": text}}} for tool, text in next(left, [])]
        message = {"role": "assistant", "content": "" if calls else "Done.", "tool_calls": calls}
        return Response(json.dumps({"message": message, "done": True, "done_reason": "stop"}) + "\n")

    return reply


@pytest.mark.parametrize("tool_calls", [False, True])
def test_the_reply_shows_each_step_with_its_source(stage, tool_calls):
    stage.model.says(steps=(ollama_calls if tool_calls else steps)(*RIGHT))
    reply = stage.guide("scripted", chat={"tool_calls": tool_calls}).ask(town.TWO_SIGHTS)
    lines = reply.text.splitlines()
    assert (reply.status, reply.route, reply.usage.llm_calls) == ("answered", "tool", 4)
    assert lines[:3] == [
        f"{town.MUCH} [1]",
        "A ticket to the Tide Mill costs 7 euros. [2]",
        "2 × 12 + 7 = 31 EUR",
    ]
    assert "38.75 USD" in lines[3] and "[3]" in lines[3]
    assert reply.sources[2].title == "Frankfurter" and "dated" in codes(reply)
    assert bool(stage.model.bodies[0].get("tools")) == tool_calls


@pytest.mark.parametrize(
    "rounds",
    [
        [[("sum", "2 * 15 + 9")], [("exchange", "39 EUR to USD")]],
        [LOOK_UP[:1], [("sum", "2 * 12")], [("exchange", "24 EUR to USD")]],
        [LOOK_UP, [("sum", "12 + 7")], [("exchange", "19 EUR to USD")]],
        [*RIGHT[:2], [("exchange", "31 GBP to USD")]],
        [[("shell", "ls"), ("sum", "__import__('os')")]],
    ],
    ids=["invented prices", "a sight left out", "the count left out", "wrong currency", "code"],
)
def test_faulty_working_is_never_the_reply(stage, rounds):
    stage.model.says(steps=steps(*rounds))
    reply = stage.guide("scripted").ask(town.TWO_SIGHTS)
    assert reply.route == "guides" and "USD" not in reply.text and "=" not in reply.text


def test_a_model_that_never_stops_is_stopped_by_the_budget(stage):
    stage.model.says(steps=steps(*([("sum", "1" + " + 1" * n)] for n in range(1, 40))))
    reply = stage.guide("scripted").ask(town.TWO_SIGHTS)
    assert reply.usage.llm_calls == 4 and reply.status in {"quoted", "not_found"}


def test_a_profile_can_switch_the_loop_off(stage):
    reply = stage.guide("scripted", chat={"several_steps": False}).ask(town.TWO_SIGHTS)
    assert "reason" not in nodes(reply)


def test_the_loop_is_off_for_every_model_unless_a_profile_asks_for_it():
    shipped = [profile.chat for profile in Settings.load().profiles.values() if profile.chat]
    assert not any(chat.several_steps for chat in [*shipped, ChatSpec(provider="ollama", model="any")])


def test_a_price_for_three_in_dollars_needs_no_chat_model(stage):
    reply = stage.guide("quote").ask(town.IN_DOLLARS)
    assert reply.text.startswith(f"{town.MUCH} [1]\n3 × 12 EUR = 36 EUR") and "45 USD" in reply.text
    assert [source.title for source in reply.sources] == ["Sights", "Frankfurter"]


def test_an_old_price_is_not_converted_at_todays_rate(stage):
    reply = stage.guide("quote").ask("How much does a ride on the funicular cost in dollars?")
    assert "USD" not in reply.text and {"old_source", "not_converted"} <= set(codes(reply))


def test_a_follow_up_keeps_its_tool(stage):
    reply = stage.guide("quote").ask("And in pounds?", history=["What is 50 euros in dollars?"])
    assert (reply.route, "40 GBP" in reply.text) == ("tool", True)


def test_openai_tool_calls_are_put_together_from_their_pieces():
    def event(delta, finish=None):
        choice = {"index": 0, "delta": delta, "finish_reason": finish}
        return f"data: {json.dumps({'id': 'c', 'model': 'm', 'choices': [choice]})}\n\n"

    first = {"index": 0, "id": "call_1", "function": {"name": "sum", "arguments": '{"input": "2'}}
    pieces = [
        event({"role": "assistant", "tool_calls": [first]}),
        event({"tool_calls": [{"index": 0, "function": {"arguments": ' * 12"}'}}]}),
        event({}, "tool_calls"),
    ]
    with fake_openai(Response(pieces, headers={"Content-Type": "text/event-stream"})) as server:
        model = ChatClient(ChatSpec(provider="openai", model="m", base_url=server.url))
        [finish] = model.stream(
            prompts.next_steps("Twice twelve?", [], (("sum", "Works out a sum."),), as_calls=True),
            Deadline(30),
        )
    assert finish.complete and finish.calls == (ToolCall("sum", "2 * 12"),)
    assert server.bodies()[0]["tools"][0]["function"]["name"] == "sum"


def test_a_count_of_tickets_and_a_currency_ask_for_a_price(stage):
    reply = stage.guide("quote").ask("three tickets to the Lantern Museum, in dollars")
    assert "3 × 12 EUR = 36 EUR, about 45 USD" in reply.text


def test_without_the_loop_each_price_is_quoted_and_none_is_added(stage):
    reply = stage.guide("quote").ask(
        "How much more does the Lantern Museum cost than a ticket to the Tide Mill?"
    )
    assert ("12 euros" in reply.text, "7 euros" in reply.text, reply.status) == (True, True, "quoted")
    rides = stage.guide("quote").ask("How much is a taxi to the Lantern Museum plus a bus to the Tide Mill?")
    assert "7 euros" not in rides.text

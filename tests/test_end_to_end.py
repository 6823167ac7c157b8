"""Real Ollama with a tiny model, and real encoders."""

import json

import pytest

from localguide.pipeline.writing import prompts
from localguide.providers.chat.client import ChatClient
from localguide.providers.deadline import Deadline
from localguide.providers.protocols import Prompt
from localguide.settings.profiles import ChatSpec
from tests.support import town
from tests.support.real_ollama import IN_ITS_OWN_WORDS, PATIENCE, TINY_MODEL, WHAT_TO_PAY
from tests.support.stage import codes


@pytest.fixture(params=["ollama", "openai"])
def chat(request, ollama_url):
    path = "/v1" if request.param == "openai" else ""
    return {"provider": request.param, "model": TINY_MODEL, "base_url": ollama_url + path}


def assert_right_and_cited(reply):
    assert (reply.status, codes(reply)) == ("answered", ["dated"])
    assert reply.text == f"{IN_ITS_OWN_WORDS} [1]"
    assert (reply.sources[0].location, reply.model, reply.usage.llm_calls) == ("sights.md", TINY_MODEL, 1)
    assert reply.usage.prompt_tokens > reply.usage.completion_tokens > 0


def test_a_question_is_answered_over_either_api(stage, chat):
    assert_right_and_cited(stage.guide("scripted", chat=chat, deadline=PATIENCE).ask(WHAT_TO_PAY))


def test_the_model_translates_an_answer(stage, ollama_url, tmp_path):
    """Its French is poor, and passes the checks only for a sentence this close to the prompt's example."""
    built = "The bridge was built in 1612."
    guides = town.write_guides(tmp_path / "bridgeby", {"sights.md": f"## Bridge\n\n{built}\n"})
    chat = {"model": TINY_MODEL, "base_url": ollama_url, "languages": ["en", "fr"], "rewords": False}
    guide = stage.guide("scripted", chat=chat, guides=guides, deadline=PATIENCE)
    reply = guide.ask("When was the bridge built?", language="fr")
    assert (reply.status, reply.language, reply.usage.llm_calls) == ("answered", "fr", 1)
    assert reply.text == "La bridge a été constructé en 1612. [1]"
    assert [source.quote for source in reply.sources] == [built]


def test_the_server_itself_stops_at_the_token_cap(chat):
    prompt = Prompt("You write long stories.", "Tell me a long story about a lighthouse.", max_tokens=8)
    *pieces, finish = ChatClient(ChatSpec(**chat)).stream(prompt, Deadline(PATIENCE))
    assert "".join(pieces).strip()
    # Had we hung up first, the server's count of the prompt would never have come.
    assert (finish.complete, finish.completion_tokens, finish.prompt_tokens > 0) == (False, 8, True)


def test_the_server_holds_a_verdict_to_its_schema(chat):
    *pieces, finish = ChatClient(ChatSpec(**chat)).stream(prompts.routing("Hello"), Deadline(PATIENCE))
    assert finish.complete and json.loads("".join(pieces))["verdict"] in {"guides", "live", "chat"}

from contextlib import contextmanager

import numpy as np
import pytest

from localguide.errors import ServiceError, SetupError
from localguide.providers.encoders import embedders
from localguide.providers.encoders.embedders import OpenAIEmbedder
from localguide.settings.profiles import EmbedderSpec
from tests.support.loopback import (
    CAPTIVE_PORTAL,
    DRIP,
    STALL,
    Response,
    closed_url,
    fake_openai,
    openai_error,
    word_vectors,
)


def spec(**more):
    return EmbedderSpec(provider="openai", model="embedder", **more)


@contextmanager
def embedding(*replies, **more):
    with fake_openai(embeddings=replies or [word_vectors]) as server:
        yield OpenAIEmbedder(spec(base_url=server.url, **more)), server


def test_prefixed_text_is_sent_and_unit_vectors_come_back():
    with embedding(query_prefix="query: ", passage_prefix="passage: ") as (embedder, server):
        passages = embedder.embed_passages(["ferry pier", "spice market"])
        queries = embedder.embed_queries(["spice"])
    sent = [body["input"] for body in server.bodies()]
    assert sent == [["passage: ferry pier", "passage: spice market"], ["query: spice"]]
    assert passages.dtype == queries.dtype == np.float32
    assert np.allclose(np.linalg.norm([*passages, *queries], axis=1), 1)
    assert (passages @ queries[0]).argmax() == 1
    assert embedder.tokens_used == 8


def test_many_texts_keep_their_order_across_requests():
    with embedding(lambda body: [[int(text), 1] for text in body["input"]]) as (embedder, server):
        vectors = embedder.embed_passages([str(number) for number in range(100)])
    assert np.allclose(vectors[:, 0] / vectors[:, 1], range(100))
    assert len(server.requests) > 1


def test_empty_and_overlong_texts_stay_within_the_limits():
    with embedding() as (embedder, server):
        assert len(embedder.embed_passages([])) == 0
        assert len(embedder.embed_passages(["", *["寺" * 9000] * 70])) == 71
    sizes = [[len(text.encode()) for text in body["input"]] for body in server.bodies()]
    assert max(map(max, sizes)) <= 8192 and max(map(sum, sizes)) <= 300_000


def test_rows_are_put_in_order_and_usage_is_optional():
    rows = [{"index": 1, "embedding": [0, 2]}, {"embedding": [3, 0]}]
    with embedding(Response({"data": rows})) as (embedder, _):
        assert embedder.embed_queries(["a", "b"]).tolist() == [[1, 0], [0, 1]]


def test_indexing_outlasts_a_passing_rate_limit():
    with embedding(openai_error(429, "Slow down."), word_vectors) as (embedder, _):
        assert len(embedder.embed_passages(["a"])) == 1


@pytest.mark.parametrize(
    ("reply", "remedy"),
    [
        (openai_error(401, "my hotel"), "api_key_env"),
        (openai_error(404, "my hotel"), "does not have the model embedder"),
        (openai_error(429, "my hotel"), "rate limit"),
        (CAPTIVE_PORTAL, "sign in"),
        ([[0, 0]], "other than a model's reply"),
        ([[1, 0], [0, 1]], "other than a model's reply"),
    ],
)
def test_a_query_fails_at_once_with_the_cause(reply, remedy):
    with embedding(reply) as (embedder, server), pytest.raises(ServiceError, match=remedy) as caught:
        embedder.embed_queries(["my hotel"])
    assert "hotel" not in str(caught.value)
    assert len(server.requests) == 1


@pytest.mark.parametrize("reply", [STALL, DRIP], ids=["silence", "bytes"])
def test_a_query_does_not_wait_for_a_slow_server(reply, monkeypatch):
    with embedding(word_vectors, reply) as (embedder, server):
        embedder.embed_queries(["warm"])
        monkeypatch.setattr(embedders, "QUERY_SECONDS", 0.5)
        with pytest.raises(ServiceError, match="in time"):
            embedder.embed_queries(["a"])
        assert server.wait_for_hang_up()


def test_a_server_that_is_down_is_named():
    with pytest.raises(ServiceError, match="cannot be reached"):
        OpenAIEmbedder(spec(base_url=closed_url())).embed_queries(["a"])


def test_a_missing_key_names_its_variable():
    with pytest.raises(SetupError, match="OPENAI_API_KEY"):
        OpenAIEmbedder(spec())

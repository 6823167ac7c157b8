"""The embedder that a profile names: a local one, or one on a server that speaks OpenAI's API."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from localguide.providers import background
from localguide.providers.chat.backends import backend_for
from localguide.providers.deadline import Deadline
from localguide.providers.encoders.local import LocalEmbedder
from localguide.providers.privacy import keep_local
from localguide.providers.protocols import Embedder, Vectors
from localguide.settings.profiles import EmbedderSpec

# The API takes 8,192 tokens a text and 300,000 a request. A token is at least a byte, so bytes will do.
LONGEST_TEXT_BYTES = 8000
QUERY_SECONDS = 5.0
PASSAGE_BATCH_SECONDS = 120.0
PASSAGE_RETRIES = 2


def connect_embedder(spec: EmbedderSpec) -> Embedder:
    """Returns the spec's embedder, without loading a model or contacting a server."""
    if spec.is_served:
        return OpenAIEmbedder(spec)
    return LocalEmbedder(spec.model, spec.query_prefix, spec.passage_prefix)


class OpenAIEmbedder:
    """An `Embedder` on a server, which counts the tokens that it has used."""

    def __init__(self, spec: EmbedderSpec) -> None:
        self._spec, self._backend = spec, backend_for(spec)
        url, key = self._backend.url, self._backend.key()
        keep_local(url)
        from openai import AsyncOpenAI, DefaultAsyncHttpxClient

        http = DefaultAsyncHttpxClient(follow_redirects=False)
        self._client = AsyncOpenAI(base_url=url, api_key=key, http_client=http)
        self.tokens_used = 0

    def embed_passages(self, texts: Sequence[str]) -> Vectors:
        return self._embed(self._spec.passage_prefix, texts, PASSAGE_BATCH_SECONDS, PASSAGE_RETRIES)

    def embed_queries(self, texts: Sequence[str]) -> Vectors:
        return self._embed(self._spec.query_prefix, texts, QUERY_SECONDS, retries=0)

    def _embed(self, prefix: str, texts: Sequence[str], seconds: float, retries: int) -> Vectors:
        inputs = [_acceptable(prefix + text) for text in texts]
        size = self._backend.batch_size
        batches = [inputs[start : start + size] for start in range(0, len(inputs), size)]
        try:
            requests = (partial(self._request, batch, retries) for batch in batches)
            parts = [background.finish(request, Deadline(seconds)) for request in requests]
            return np.concatenate(parts) if parts else np.empty((0, 0), np.float32)
        except Exception as error:
            raise self._backend.explain(error) from None

    async def _request(self, batch: list[str], retries: int) -> Vectors:
        reply = await self._client.with_options(max_retries=retries).embeddings.create(
            model=self._spec.model, input=batch, encoding_format="float"
        )
        # Some compatible servers leave out the usage, and the first row's index.
        self.tokens_used += getattr(reply.usage, "total_tokens", None) or 0
        rows = sorted(reply.data, key=lambda row: row.index or 0)
        vectors = np.array([row.embedding for row in rows], np.float32)
        lengths = np.linalg.norm(vectors, axis=1, keepdims=True)
        if len(rows) != len(batch) or not (np.isfinite(lengths).all() and lengths.all()):
            raise ValueError("Not one usable vector for each text.")
        vectors /= lengths
        return vectors


def _acceptable(text: str) -> str:
    """Returns the text as the API accepts it: neither empty nor overlong."""
    return text.encode(errors="ignore")[:LONGEST_TEXT_BYTES].decode(errors="ignore") or " "

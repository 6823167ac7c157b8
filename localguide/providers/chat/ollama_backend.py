"""Ollama's own API."""

import json
from collections.abc import AsyncIterator
from typing import TYPE_CHECKING, Any

from localguide.providers.addresses import server_url
from localguide.providers.chat.backend import (
    CONNECT_SECONDS,
    LOGPROBS,
    Backend,
    Probe,
    Send,
    messages_of,
    tools_of,
)
from localguide.providers.chat.states import Event
from localguide.settings.options import variable
from localguide.settings.profiles import ChatSpec

if TYPE_CHECKING:
    from localguide.providers.protocols import Prompt

KEEP_ALIVE = "30m"


class OllamaBackend(Backend):
    name = "Ollama"
    models_path = "/api/tags"
    is_managed = True
    remedy_if_down = "Start it with `ollama serve`"
    remedy_if_missing = "Run `localguide setup`"

    def default_url(self) -> str:
        """Returns OLLAMA_HOST as Ollama reads it, or else Ollama's default."""
        return server_url((variable("OLLAMA_HOST") or "").strip().strip("\"'").strip(), "OLLAMA_HOST")

    def read_listing(self, status: int, body: bytes) -> Probe:
        if status != 200:
            return Probe(Event.NOT_LISTED if status == 404 else Event.REFUSED)
        entry = listed_model(json.loads(body), self.spec.model)
        return Probe(Event.LISTED, entry.get("digest")) if entry else Probe(Event.NOT_LISTED)

    def connect(self, spec: ChatSpec) -> Send:
        # Without a header of ours, the client would send OLLAMA_API_KEY to whichever server this is.
        url, headers = self.url, dict(self.headers)
        from httpx import Timeout
        from langchain_ollama import ChatOllama

        timeout = Timeout(None, connect=CONNECT_SECONDS)
        model = ChatOllama(
            model=spec.model,
            base_url=url,
            reasoning=False,
            keep_alive=KEEP_ALIVE,
            client_kwargs={"timeout": timeout, "headers": headers, "follow_redirects": False},
        )

        def send(prompt: "Prompt") -> AsyncIterator[Any]:
            # A request with another num_ctx would make Ollama load the model again.
            options = {"temperature": 0, "num_ctx": spec.context, "num_predict": prompt.max_tokens}
            more = tools_of(prompt) | (LOGPROBS if prompt.with_openings else {})
            return model.astream(messages_of(prompt), options=options, format=prompt.schema, **more)

        return send


def listed_model(tags: Any, name: str) -> dict[str, Any] | None:
    """Returns the model's entry in `tags`, which is Ollama's reply to /api/tags."""
    return {_tagged(model["name"]): model for model in tags["models"] or []}.get(_tagged(name))


def _tagged(name: str) -> str:
    return (name if ":" in name.rpartition("/")[2] else f"{name}:latest").lower()

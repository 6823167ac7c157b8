"""The kinds of model server: Ollama, and any that speaks OpenAI's API."""

import base64
import json
import warnings
from collections.abc import AsyncIterator
from typing import TYPE_CHECKING, Any

from pydantic import SecretStr

from localguide.errors import SetupError
from localguide.providers.addresses import server_url
from localguide.providers.chat.backend import Backend, Probe, Send
from localguide.providers.chat.states import Event
from localguide.providers.deadline import Deadline
from localguide.settings.options import variable
from localguide.settings.profiles import ChatSpec, EmbedderSpec, Profile

if TYPE_CHECKING:
    from localguide.providers.protocols import Prompt

KEEP_ALIVE = "30m"
CONNECT_SECONDS = 5.0
LOGPROBS: dict[str, Any] = {"logprobs": True, "top_logprobs": 10}
OPENAI_URL = "https://api.openai.com/v1"


class OllamaBackend(Backend):
    name = "Ollama"
    models_path = "/api/tags"
    is_managed = True
    remedy_if_down = "Start it with `ollama serve`"
    remedy_if_missing = "Run `localguide setup`"

    def default_url(self) -> str:
        """Returns OLLAMA_HOST as Ollama reads it, or else Ollama's default."""
        return server_url((variable("OLLAMA_HOST") or "").strip().strip("\"'").strip(), "OLLAMA_HOST")

    def _ask_for_listing(self, deadline: Deadline) -> Probe:
        status, body = self._get_listing(self.headers, deadline)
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
            reasoning=False if spec.reasoning_effort in (None, "none") else spec.reasoning_effort,
            keep_alive=KEEP_ALIVE,
            client_kwargs={"timeout": timeout, "headers": headers, "follow_redirects": False},
        )

        def send(prompt: "Prompt") -> AsyncIterator[Any]:
            cap = prompt.max_tokens + spec.spare_tokens
            # A request with another num_ctx would make Ollama load the model again.
            options = {"temperature": 0, "num_ctx": spec.context, "num_predict": cap}
            more = _tools(prompt) | (LOGPROBS if prompt.with_openings else {})
            return model.astream(_messages(prompt), options=options, format=prompt.schema, **more)

        return send


def listed_model(tags: Any, name: str) -> dict[str, Any] | None:
    """Returns the model's entry in `tags`, which is Ollama's reply to /api/tags."""
    return {_tagged(model["name"]): model for model in tags["models"] or []}.get(_tagged(name))


def _tagged(name: str) -> str:
    return (name if ":" in name.rpartition("/")[2] else f"{name}:latest").lower()


class OpenAIBackend(Backend):
    models_path = "/models"
    _has_taken_key = False

    def default_url(self) -> str:
        """Returns OPENAI_BASE_URL, or else OpenAI's own address."""
        address = (variable("OPENAI_BASE_URL") or OPENAI_URL).strip()
        if "://" not in address:
            raise SetupError("OPENAI_BASE_URL must begin with http:// or https://.")
        return server_url(address, "OPENAI_BASE_URL")

    @property
    def key_variable(self) -> str | None:
        """The profile's, or else OPENAI_API_KEY, which never goes to a profile's own `base_url`."""
        return self.spec.api_key_env or (None if self.spec.base_url else "OPENAI_API_KEY")

    def _ask_for_listing(self, deadline: Deadline) -> Probe:
        status, _ = self._get_listing(self.headers, deadline)
        if status == 401 and self._has_taken_key:
            return Probe(Event.LISTED)  # A key may be good for chat alone.
        if status == 401 and self.key_variable:
            # Anthropic's list is not part of its OpenAI-like API, and takes the key in its own way.
            headers = {"x-api-key": self.key(), "anthropic-version": "2023-06-01"}
            status, _ = self._get_listing(headers, deadline)
            return Probe(Event.LISTED if status == 200 else Event.REFUSED)
        # A compatible server may keep no list, or answer to any name.
        return Probe(Event.LISTED if status in (200, 400, 403, 404, 405, 429, 501) else Event.REFUSED)

    def connect(self, spec: ChatSpec) -> Send:
        url, key = self.url, SecretStr(self.key())
        import openai
        from langchain_openai import ChatOpenAI

        # A reply of another shape than OpenAI's, such as text in parts, would be printed in this warning.
        warnings.filterwarnings("ignore", r"(?s)Pydantic serializer warnings.*name='(content|arguments)'")
        model = ChatOpenAI(
            model=spec.model,
            base_url=url,
            api_key=key,
            temperature=0,
            max_retries=0,
            timeout=openai.Timeout(None, connect=CONNECT_SECONDS),
            stream_chunk_timeout=None,
            stream_usage=False,
            use_responses_api=False,
            openai_proxy=None,
            http_socket_options=(),
            # The default client is shared by the whole process, but its connections belong to one event loop.
            http_async_client=openai.DefaultAsyncHttpxClient(follow_redirects=False),
        )
        refusals = openai.BadRequestError, openai.PermissionDeniedError, openai.UnprocessableEntityError
        is_openai = url == OPENAI_URL
        # OpenAI's newer models refuse max_tokens, while other servers ignore or refuse its successor.
        cap_field = "max_completion_tokens" if is_openai else "max_tokens"
        optional: dict[str, Any] = {"stream_options": {"include_usage": True}} | LOGPROBS
        chosen = {"reasoning_effort": spec.reasoning_effort} if spec.reasoning_effort else {}
        if not chosen and (not is_openai or (model.profile or {}).get("reasoning_output")):
            optional["reasoning_effort"] = "none"

        async def send(prompt: "Prompt") -> AsyncIterator[Any]:
            # As an argument, a schema would select a parsing client that raises at the cap.
            body: dict[str, Any] = {
                cap_field: prompt.max_tokens + spec.spare_tokens,
                **chosen,
                **_tools(prompt),
            }
            if prompt.schema is not None:
                shape = {"name": "reply", "schema": prompt.schema, "strict": True}
                body["response_format"] = {"type": "json_schema", "json_schema": shape}
            while True:
                unwanted = () if prompt.with_openings else LOGPROBS
                extra = {field: value for field, value in optional.items() if field not in unwanted}
                try:
                    async for chunk in model.astream(_messages(prompt), extra_body=body | extra):
                        self._has_taken_key = True
                        yield chunk
                    return
                except openai.AuthenticationError:
                    self._has_taken_key = False
                    raise
                except refusals as error:
                    # A server that refuses an optional field by name is asked without it from now on.
                    refused = [field for field in extra if field in str(error.body).lower()]
                    if not refused:
                        raise
                    # One of the two is of no use, or an error, without the other.
                    for field in (*refused, *(LOGPROBS if "logprobs" in refused else ())):
                        optional.pop(field, None)

        return send


BACKENDS: dict[str, type[Backend]] = {"ollama": OllamaBackend, "openai": OpenAIBackend}
"""The one place where a provider's name in `models.yaml` becomes a class."""


def backend_for(spec: ChatSpec | EmbedderSpec) -> Backend:
    """Returns the server of a chat model, or of an embedder that `is_served`."""
    return BACKENDS[spec.provider](spec)


def backends_of(profile: Profile) -> list[Backend]:
    """Returns the servers that the profile sends text to."""
    specs = profile.chat, profile.embedder if profile.embedder.is_served else None
    return [backend_for(spec) for spec in specs if spec]


def _messages(prompt: "Prompt") -> list[tuple[str, Any]]:
    """Returns the prompt as pairs of a role and its content."""
    messages: list[tuple[str, Any]] = [("system", prompt.system)]
    for asked, replied in prompt.examples:
        messages += [("user", asked), ("assistant", replied)]
    if prompt.jpeg is None:
        return [*messages, ("user", prompt.user)]
    picture = {"url": f"data:image/jpeg;base64,{base64.b64encode(prompt.jpeg).decode()}"}
    parts = [{"type": "text", "text": prompt.user}, {"type": "image_url", "image_url": picture}]
    return [*messages, ("user", parts)]


def _tools(prompt: "Prompt") -> dict[str, Any]:
    """Returns the request's field for the prompt's tools, if it has any."""
    parameters = {"type": "object", "properties": {"input": {"type": "string"}}, "required": ["input"]}
    tools = [
        {"type": "function", "function": {"name": name, "description": description, "parameters": parameters}}
        for name, description in prompt.tools
    ]
    return {"tools": tools} if tools else {}

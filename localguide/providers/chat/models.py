"""Chat models on Ollama and on any server that speaks OpenAI's API."""

import math
from abc import ABC, abstractmethod
from collections.abc import AsyncGenerator, AsyncIterator, Generator
from contextlib import aclosing
from typing import TYPE_CHECKING, Any, cast

from pydantic import SecretStr

from localguide.providers import background
from localguide.providers.addresses import OPENAI_URL, api_key, ollama_url, openai_url
from localguide.providers.deadline import Deadline
from localguide.providers.faults import explain
from localguide.providers.privacy import keep_local
from localguide.providers.protocols import ChatModel, Finish, Prompt, ToolCall
from localguide.settings.profiles import ChatSpec

if TYPE_CHECKING:
    from langchain_core.messages import AIMessageChunk

KEEP_ALIVE = "30m"
CONNECT_SECONDS = 5.0
_OPENINGS: dict[str, Any] = {"logprobs": True, "top_logprobs": 10}

Chunks = AsyncGenerator["AIMessageChunk", None]


def connect_chat(spec: ChatSpec) -> ChatModel:
    """Contacts nothing yet. Raises `SetupError` for a missing key or a malformed address."""
    keep_local()
    return _OllamaChat(spec) if spec.provider == "ollama" else _OpenAIChat(spec)


class _Chat(ABC):
    def __init__(self, spec: ChatSpec, url: str) -> None:
        self._spec = spec
        self._url = url

    @abstractmethod
    def _request(self, prompt: Prompt) -> AsyncIterator["AIMessageChunk"]: ...

    def stream(self, prompt: Prompt, deadline: Deadline) -> Generator[str | Finish, None, None]:
        return background.iterate(self._read(prompt), deadline)

    async def _read(self, prompt: Prompt) -> AsyncGenerator[str | Finish, None]:
        from langsmith import tracing_context

        pieces, usage, reason = 0, None, None
        calling: AIMessageChunk | None = None
        openings: tuple[tuple[str, float], ...] = ()
        try:
            with tracing_context(enabled=False):
                async with aclosing(cast(Chunks, self._request(prompt))) as chunks:
                    async for chunk in chunks:
                        # A piece is at least one token, so this holds where a server ignores the cap.
                        if chunk.text and pieces == prompt.max_tokens:
                            break
                        usage = chunk.usage_metadata or usage
                        reason = _finish_reason(chunk) or reason
                        if chunk.tool_call_chunks:
                            calling = calling + chunk if calling else chunk
                        if chunk.text:
                            openings = openings if pieces else _openings(chunk)
                            pieces += 1
                            yield str(chunk.text)
        except Exception as error:
            raise explain(error, self._spec, self._url) from None
        yield Finish(
            prompt_tokens=usage["input_tokens"] if usage else 0,
            completion_tokens=usage["output_tokens"] if usage else pieces,
            complete=reason in {"stop", "tool_calls"},
            calls=tuple(
                ToolCall(call["name"], str(call["args"].get("input", "")))
                for call in (calling.tool_calls if calling else ())
            ),
            openings=openings,
        )


class _OllamaChat(_Chat):
    def __init__(self, spec: ChatSpec) -> None:
        super().__init__(spec, ollama_url(spec))
        # Without a header of ours, the client would send OLLAMA_API_KEY to whichever server this is.
        headers = {"Authorization": f"Bearer {api_key(spec)}"}
        from httpx import Timeout
        from langchain_ollama import ChatOllama

        timeout = Timeout(None, connect=CONNECT_SECONDS)
        self._model = ChatOllama(
            model=spec.model,
            base_url=self._url,
            reasoning=False,
            keep_alive=KEEP_ALIVE,
            client_kwargs={"timeout": timeout, "headers": headers, "follow_redirects": False},
        )

    def _request(self, prompt: Prompt) -> AsyncIterator["AIMessageChunk"]:
        # A request with another num_ctx would make Ollama load the model again.
        options = {"temperature": 0, "num_ctx": self._spec.context, "num_predict": prompt.max_tokens}
        more = _tools(prompt) | (_OPENINGS if prompt.with_openings else {})
        return self._model.astream(_messages(prompt), options=options, format=prompt.schema, **more)


class _OpenAIChat(_Chat):
    def __init__(self, spec: ChatSpec) -> None:
        super().__init__(spec, openai_url(spec))
        key = SecretStr(api_key(spec))
        from langchain_openai import ChatOpenAI
        from openai import DefaultAsyncHttpxClient, Timeout

        self._model = ChatOpenAI(
            model=spec.model,
            base_url=self._url,
            api_key=key,
            temperature=0,
            max_retries=0,
            timeout=Timeout(None, connect=CONNECT_SECONDS),
            stream_chunk_timeout=None,
            stream_usage=False,
            use_responses_api=False,
            openai_proxy=None,
            http_socket_options=(),
            # The default client is shared by the whole process, but its connections belong to one event loop.
            http_async_client=DefaultAsyncHttpxClient(follow_redirects=False),
        )
        is_openai = self._url == OPENAI_URL
        # OpenAI's newer models refuse max_tokens, while other servers ignore or refuse its successor.
        self._cap_field = "max_completion_tokens" if is_openai else "max_tokens"
        self._optional: dict[str, Any] = {"stream_options": {"include_usage": True}} | _OPENINGS
        if not is_openai or (self._model.profile or {}).get("reasoning_output"):
            self._optional["reasoning_effort"] = "none"

    async def _request(self, prompt: Prompt) -> Chunks:
        """A server that refuses an optional field by name is asked without it, now and from then on."""
        from openai import BadRequestError, PermissionDeniedError, UnprocessableEntityError

        # As an argument, a schema would select a parsing client that raises at the cap.
        body: dict[str, Any] = {self._cap_field: prompt.max_tokens, **_tools(prompt)}
        if prompt.schema is not None:
            shape = {"name": "reply", "schema": prompt.schema}
            body["response_format"] = {"type": "json_schema", "json_schema": shape}
        while True:
            unwanted = () if prompt.with_openings else _OPENINGS
            optional = {field: value for field, value in self._optional.items() if field not in unwanted}
            try:
                async for chunk in self._model.astream(_messages(prompt), extra_body=body | optional):
                    yield chunk
                return
            except (BadRequestError, PermissionDeniedError, UnprocessableEntityError) as error:
                refused = [field for field in optional if field in str(error.body)]
                if not refused:
                    raise
                # One of the two is of no use, or an error, without the other.
                for field in (*refused, *(_OPENINGS if "logprobs" in refused else ())):
                    self._optional.pop(field, None)


def _messages(prompt: Prompt) -> list[tuple[str, str]]:
    messages = [("system", prompt.system)]
    for asked, replied in prompt.examples:
        messages += [("user", asked), ("assistant", replied)]
    return [*messages, ("user", prompt.user)]


def _tools(prompt: Prompt) -> dict[str, Any]:
    parameters = {"type": "object", "properties": {"input": {"type": "string"}}, "required": ["input"]}
    tools = [
        {"type": "function", "function": {"name": name, "description": description, "parameters": parameters}}
        for name, description in prompt.tools
    ]
    return {"tools": tools} if tools else {}


def _finish_reason(chunk: "AIMessageChunk") -> str | None:
    return chunk.response_metadata.get("done_reason") or chunk.response_metadata.get("finish_reason")


def _openings(chunk: "AIMessageChunk") -> tuple[tuple[str, float], ...]:
    """Ollama gives a list of tokens, and OpenAI the same list under "content"."""
    given = chunk.response_metadata.get("logprobs")
    tokens = given.get("content") if isinstance(given, dict) else given
    rivals = (tokens[0].get("top_logprobs") or ()) if tokens else ()
    return tuple((rival["token"], math.exp(rival["logprob"])) for rival in rivals)

"""Streaming a chat model's reply under a deadline and a token cap, whatever its back end."""

import math
from collections.abc import AsyncGenerator, Generator
from contextlib import aclosing
from typing import TYPE_CHECKING, cast

from localguide.providers import background
from localguide.providers.chat.backends import backend_for
from localguide.providers.deadline import Deadline
from localguide.providers.privacy import keep_local
from localguide.providers.protocols import Finish, Prompt, ToolCall
from localguide.settings.profiles import ChatSpec

if TYPE_CHECKING:
    from langchain_core.messages import AIMessageChunk

Chunks = AsyncGenerator["AIMessageChunk", None]


class ChatClient:
    """A `ChatModel`. Making one contacts nothing, and raises `SetupError` for a bad key or address."""

    def __init__(self, spec: ChatSpec) -> None:
        keep_local()
        self.backend = backend_for(spec)
        self._send = self.backend.connect(spec)

    def stream(self, prompt: Prompt, deadline: Deadline) -> Generator[str | Finish, None, None]:
        return background.iterate(self._read(prompt), deadline)

    async def _read(self, prompt: Prompt) -> AsyncGenerator[str | Finish, None]:
        from langsmith import tracing_context

        pieces, usage, reason = 0, None, None
        calling: AIMessageChunk | None = None
        openings: tuple[tuple[str, float], ...] = ()
        try:
            with tracing_context(enabled=False):
                async with aclosing(cast(Chunks, self._send(prompt))) as chunks:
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
            raise self.backend.explain(error) from None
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


def _finish_reason(chunk: "AIMessageChunk") -> str | None:
    return chunk.response_metadata.get("done_reason") or chunk.response_metadata.get("finish_reason")


def _openings(chunk: "AIMessageChunk") -> tuple[tuple[str, float], ...]:
    """Returns the likeliest first tokens. Ollama gives a list, and OpenAI the same list under "content"."""
    given = chunk.response_metadata.get("logprobs")
    tokens = given.get("content") if isinstance(given, dict) else given
    rivals = (tokens[0].get("top_logprobs") or ()) if tokens else ()
    return tuple((rival["token"], math.exp(rival["logprob"])) for rival in rivals)

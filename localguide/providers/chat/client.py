"""Streaming a chat model's reply under a deadline and a token cap, whatever its back end."""

import codecs
import logging
import math
from collections.abc import AsyncGenerator, Callable, Generator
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

log = logging.getLogger(__name__)

Chunks = AsyncGenerator["AIMessageChunk", None]

# Several times what a token holds on average, in any language.
_MOST_CHARACTERS_A_TOKEN = 20


class ChatClient:
    """A `ChatModel`. Making one contacts nothing, and raises `SetupError` for a bad key or address."""

    def __init__(self, spec: ChatSpec) -> None:
        self.backend = backend_for(spec)
        keep_local(self.backend.url)
        self._send = self.backend.connect(spec)
        self.reasoning_warning: str | None = None
        """Set, and logged, the first time that the model reaches the cap with no text."""

    def stream(self, prompt: Prompt, deadline: Deadline) -> Generator[str | Finish, None, None]:
        return background.iterate(self._read(prompt), deadline)

    async def _read(self, prompt: Prompt) -> AsyncGenerator[str | Finish, None]:
        from langsmith import tracing_context

        pieces, usage, reason = 0, None, None
        characters_left = prompt.max_tokens * _MOST_CHARACTERS_A_TOKEN
        mended = _surrogate_mender()
        calling: AIMessageChunk | None = None
        openings: tuple[tuple[str, float], ...] = ()
        try:
            with tracing_context(enabled=False):
                async with aclosing(cast(Chunks, self._send(prompt))) as chunks:
                    async for chunk in chunks:
                        text = mended(chunk.text)
                        arguments = "".join(call["args"] or "" for call in chunk.tool_call_chunks)
                        characters_left -= len(text) + len(arguments)
                        # Where a server ignores the cap: a piece is at least one token, and may be many.
                        if characters_left < 0 or (text and pieces == prompt.max_tokens):
                            break
                        usage = chunk.usage_metadata or usage
                        reason = _finish_reason(chunk) or reason
                        if chunk.tool_call_chunks:
                            calling = calling + chunk if calling else chunk
                        if text:
                            openings = openings if pieces else _openings(chunk)
                            pieces += 1
                            yield text
        except Exception as error:
            raise self.backend.explain(error) from None
        # A warm-up asks for a single token, which need not be text.
        if reason == "length" and not (pieces or calling) and prompt.max_tokens > 1:
            self._warn_of_reasoning()
        yield Finish(
            prompt_tokens=usage["input_tokens"] if usage else 0,
            completion_tokens=usage["output_tokens"] if usage else pieces,
            complete=reason in {"stop", "tool_calls"},
            calls=tuple(
                ToolCall(call["name"], _surrogate_mender()(str(call["args"].get("input", ""))))
                for call in (calling.tool_calls if calling else ())
            ),
            openings=openings,
        )

    def _warn_of_reasoning(self) -> None:
        if self.reasoning_warning is None:
            self.reasoning_warning = (
                f"{self.backend.spec.model} used up its tokens before it wrote a word, probably on reasoning."
                " Raise `spare_tokens`, or lower `reasoning_effort`, in models.yaml."
            )
            log.warning("%s", self.reasoning_warning)


def _surrogate_mender() -> Callable[[str], str]:
    """Returns a function of a text's successive pieces, which joins surrogate pairs and drops lone halves.

    JSON can carry half a pair, which nothing can encode.
    """
    decoder = codecs.getincrementaldecoder("utf-16-le")("ignore")
    return lambda piece: decoder.decode(piece.encode("utf-16-le", "surrogatepass"))


def _finish_reason(chunk: "AIMessageChunk") -> str | None:
    return chunk.response_metadata.get("done_reason") or chunk.response_metadata.get("finish_reason")


def _openings(chunk: "AIMessageChunk") -> tuple[tuple[str, float], ...]:
    """Returns the likeliest first tokens. Ollama gives a list, and OpenAI the same list under "content"."""
    given = chunk.response_metadata.get("logprobs")
    tokens = given.get("content") if isinstance(given, dict) else given
    rivals = (tokens[0].get("top_logprobs") or ()) if tokens else ()
    return tuple((rival["token"], math.exp(rival["logprob"])) for rival in rivals)

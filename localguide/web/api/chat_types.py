"""The part of OpenAI's chat protocol that the guide speaks. Other fields of a request are ignored."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from localguide.settings.options import LONGEST_QUESTION, REMEMBERED_TURNS
from localguide.web.api.bodies import Text


class _Sent(BaseModel):
    model_config = ConfigDict(strict=True)


class Part(_Sent):
    type: str
    text: Text | None = None


class Message(_Sent):
    role: Literal["user", "system", "developer", "assistant", "tool", "function"]
    content: Text | list[Part] | None = None

    @property
    def parts(self) -> list[Part]:
        return [Part(type="text", text=self.content)] if isinstance(self.content, str) else self.content or []

    @property
    def text(self) -> str:
        return "\n".join(part.text for part in self.parts if part.type == "text" and part.text)


class StreamOptions(_Sent):
    include_usage: bool | None = None


class ChatRequest(_Sent):
    model: str = Field(description="The served profile, as `/v1/models` lists it.")
    messages: list[Message] = Field(
        min_length=1,
        description=f"The user's last message is the question: text of at most {LONGEST_QUESTION} "
        f"characters. The user's {REMEMBERED_TURNS} before it are the history. Other roles are ignored.",
    )
    stream: bool | None = None
    stream_options: StreamOptions | None = None
    n: Literal[1] | None = None


class Tokens(BaseModel):
    """Those of the chat model behind the guide: none for a quotation."""

    prompt_tokens: int
    completion_tokens: int
    total_tokens: int


class Answer(BaseModel):
    role: Literal["assistant"] = "assistant"
    content: str
    refusal: None = None


class Choice(BaseModel):
    index: int = 0
    message: Answer
    finish_reason: Literal["stop"] = "stop"
    logprobs: None = None


class ChatCompletion(BaseModel):
    id: str
    object: Literal["chat.completion"] = "chat.completion"
    created: int
    model: str
    choices: list[Choice]
    usage: Tokens


class ChunkChoice(BaseModel):
    index: int = 0
    delta: dict[Literal["role", "content"], str]
    finish_reason: Literal["stop"] | None = None
    logprobs: None = None


class ChatCompletionChunk(BaseModel):
    id: str
    object: Literal["chat.completion.chunk"] = "chat.completion.chunk"
    created: int
    model: str
    choices: list[ChunkChoice]
    usage: Tokens | None = None


class Model(BaseModel):
    id: str
    object: Literal["model"] = "model"
    created: int
    owned_by: str = "localguide"


class ModelList(BaseModel):
    object: Literal["list"] = "list"
    data: list[Model]

"""The routes under `/v1/`: the part of OpenAI's chat protocol that the guide speaks."""

import base64
import re
import secrets
import threading
import time
from collections.abc import Generator
from functools import partial
from typing import Literal

from fastapi import APIRouter, Response
from pydantic import BaseModel, ConfigDict, Field

from localguide.errors import InputError
from localguide.language.catalog import Languages
from localguide.pipeline.inputs import clean_text
from localguide.reply import Reply
from localguide.settings.options import LONGEST_QUESTION, REMEMBERED_TURNS
from localguide.web.api import responses
from localguide.web.api.bodies import Here, Text, json_router
from localguide.web.api.markdown import message_of
from localguide.web.api.native import answering
from localguide.web.api.responses import OF_A_BODY, WorkResponse, described
from localguide.web.security.refusals import RefusedError
from localguide.web.site import Site

_DATA_URL = re.compile(r"data:image/[\w.+-]+;base64,", re.IGNORECASE)


class _Sent(BaseModel):
    # Fields that are not named here are ignored.
    model_config = ConfigDict(strict=True)


class ImageUrl(_Sent):
    url: str = Field(
        description="A base64 `data:` URL of a JPEG, PNG or WebP picture. No address is fetched."
    )


class Part(_Sent):
    type: str
    text: Text | None = None
    image_url: ImageUrl | None = None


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
        f"characters, and at most one picture. The user's {REMEMBERED_TURNS} before it are the history. "
        "Other roles are ignored.",
    )
    stream: bool | None = None
    stream_options: StreamOptions | None = None
    n: Literal[1] | None = None
    here: Here = None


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


def routes(site: Site) -> APIRouter:
    router = json_router("/v1")
    served = Model(id=site.first.profile, created=int(time.time()))

    @router.get("/models")
    async def list_models() -> ModelList:
        """The one profile that the server was started with."""
        return ModelList(data=[served])

    @router.get("/models/{model:path}", responses=described(404))
    async def retrieve_model(model: str) -> Model:
        if model != served.id:
            raise RefusedError(
                404, "model_not_found", f"There is no such model. This server has {served.id}."
            )
        return served

    @router.post(
        "/chat/completions",
        response_model=ChatCompletion,
        responses={200: responses.whole_or_streamed(), **described(404, *OF_A_BODY)},
    )
    async def create_chat_completion(chat: ChatRequest) -> Response:
        """The content is the final reply as Markdown, with its notices and numbered sources.

        A stream has comments until then. Its data are `ChatCompletionChunk`s and `[DONE]`, or one `Failure`.
        """
        await retrieve_model(chat.model)
        history, question, photo = _asked(chat.messages, site.first.guide.languages)

        def work(stop: threading.Event) -> Generator[BaseModel, None, ChatCompletion]:
            reply = yield from answering(site, question, history, None, chat.here, stop, photo)
            return _completion(chat, site.first.guide.languages, reply)

        events = responses.EventFormat(
            lambda _: responses.KEEP_ALIVE, partial(_chunks, chat), responses.event
        )
        return WorkResponse(site.admission, work, events if chat.stream else None)

    return router


def _asked(messages: list[Message], languages: Languages) -> tuple[list[str], str, bytes | None]:
    """Returns the history, the question and its picture."""
    asked = [message for message in messages if message.role == "user"]
    if not asked:
        raise InputError("No message has the role user.")
    *earlier, last = asked
    photo = _picture_in(last)
    question = last.text if last.text.strip() or photo is None else languages["en"].say("page.what_is_this")
    clean_text(question)  # Refuses an empty or overlong question before it takes a slot.
    # An earlier picture is not looked at again, and "it" no longer means what was asked before that.
    start = max((at for at, it in enumerate(earlier) if any(part.image_url for part in it.parts)), default=0)
    return [message.text for message in earlier[start:]], question, photo


def _picture_in(message: Message) -> bytes | None:
    others = [part for part in message.parts if part.type != "text"]
    if not others:
        return None
    if len(others) > 1 or others[0].type != "image_url" or others[0].image_url is None:
        raise InputError("The guide reads only text and one picture here. Ask again without the rest.")
    url = others[0].image_url.url
    if not (start := _DATA_URL.match(url)):
        raise InputError("The guide fetches no address. Send the picture as data:image/jpeg;base64,...")
    try:
        return base64.b64decode(url[start.end() :], validate=True)
    except ValueError:
        raise InputError("The picture's data is not base64.") from None


def _completion(chat: ChatRequest, languages: Languages, reply: Reply) -> ChatCompletion:
    read, written = reply.usage.prompt_tokens, reply.usage.completion_tokens
    return ChatCompletion(
        id=f"chatcmpl-{secrets.token_hex(12)}",
        created=int(time.time()),
        model=chat.model,
        choices=[Choice(message=Answer(content=message_of(reply, languages)))],
        usage=Tokens(prompt_tokens=read, completion_tokens=written, total_tokens=read + written),
    )


def _chunks(chat: ChatRequest, whole: ChatCompletion) -> str:
    chunk = partial(ChatCompletionChunk, id=whole.id, created=whole.created, model=whole.model)
    chunks = [
        chunk(choices=[ChunkChoice(delta={"role": "assistant", "content": ""})]),
        chunk(choices=[ChunkChoice(delta={"content": whole.choices[0].message.content})]),
        chunk(choices=[ChunkChoice(delta={}, finish_reason="stop")]),
    ]
    if chat.stream_options and chat.stream_options.include_usage:
        chunks.append(chunk(choices=[], usage=whole.usage))
    return "".join(map(responses.event, [*(it.model_dump_json() for it in chunks), "[DONE]"]))

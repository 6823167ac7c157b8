"""`/v1/chat/completions` and `/v1/models`, for the clients of OpenAI's protocol."""

import secrets
import time
from functools import partial

from fastapi import APIRouter, Response

from localguide.errors import InputError
from localguide.language.catalog import Languages
from localguide.reply import Reply
from localguide.settings.options import LONGEST_QUESTION
from localguide.web.api.ask import answering
from localguide.web.api.bodies import JsonRoute
from localguide.web.api.chat_types import (
    Answer,
    ChatCompletion,
    ChatCompletionChunk,
    ChatRequest,
    Choice,
    ChunkChoice,
    Message,
    Model,
    ModelList,
    Tokens,
)
from localguide.web.api.faults import OF_A_BODY, OF_ANY_ROUTE, described
from localguide.web.api.markdown import message_of
from localguide.web.api.relay import KEEP_ALIVE, Relay, Streamed, Whole, event, whole_or_streamed
from localguide.web.security.refusals import RefusedError
from localguide.web.site import Site


def routes(site: Site) -> APIRouter:
    router = APIRouter(prefix="/v1", route_class=JsonRoute, responses=described(*OF_ANY_ROUTE))
    served = Model(id=site.first.profile, created=int(time.time()))

    @router.get("/models")
    async def list_models() -> ModelList:
        """The one profile that the server was started with."""
        return ModelList(data=[served])

    @router.get("/models/{model:path}", responses=described(404))
    async def retrieve_model(model: str) -> Model:
        if model != served.id:
            raise RefusedError(
                404, f"There is no such model. This server has {served.id}.", code="model_not_found"
            )
        return served

    @router.post(
        "/chat/completions",
        response_model=ChatCompletion,
        responses={200: whole_or_streamed(), **described(404, *OF_A_BODY)},
    )
    async def create_chat_completion(chat: ChatRequest) -> Response:
        """The content is the final reply as Markdown, with its notices and numbered sources.

        A stream has comments until then. Its data are `ChatCompletionChunk`s and `[DONE]`, or one `Failure`.
        """
        await retrieve_model(chat.model)
        *history, question = _questions(chat.messages)
        work = partial(answering, site, question, history, None)
        languages = site.first.guide.languages
        if chat.stream:
            chunks = partial(_chunks, chat, languages)
            return Relay(site.admission, work, Streamed(lambda _: KEEP_ALIVE, chunks, event))
        return Relay(site.admission, work, Whole(partial(_completion, chat, languages)))

    return router


def _questions(messages: list[Message]) -> list[str]:
    asked = [message for message in messages if message.role == "user"]
    if not asked:
        raise InputError("No message has the role user.")
    # "What is this?" must not be answered without its picture.
    if any(part.type != "text" for part in asked[-1].parts):
        raise InputError("The guide reads only text here. Ask again without the picture, sound or file.")
    if not asked[-1].text.strip():
        raise InputError("The question is empty.")
    if len(asked[-1].text) > LONGEST_QUESTION:
        raise InputError(f"The question is over {LONGEST_QUESTION} characters long. Please shorten it.")
    return [message.text for message in asked]


def _completion(chat: ChatRequest, languages: Languages, reply: Reply) -> ChatCompletion:
    read, written = reply.usage.prompt_tokens, reply.usage.completion_tokens
    return ChatCompletion(
        id=f"chatcmpl-{secrets.token_hex(12)}",
        created=int(time.time()),
        model=chat.model,
        choices=[Choice(message=Answer(content=message_of(reply, languages)))],
        usage=Tokens(prompt_tokens=read, completion_tokens=written, total_tokens=read + written),
    )


def _chunks(chat: ChatRequest, languages: Languages, reply: Reply) -> str:
    whole = _completion(chat, languages, reply)
    chunk = partial(ChatCompletionChunk, id=whole.id, created=whole.created, model=whole.model)
    chunks = [
        chunk(choices=[ChunkChoice(delta={"role": "assistant", "content": ""})]),
        chunk(choices=[ChunkChoice(delta={"content": whole.choices[0].message.content})]),
        chunk(choices=[ChunkChoice(delta={}, finish_reason="stop")]),
    ]
    if chat.stream_options and chat.stream_options.include_usage:
        chunks.append(chunk(choices=[], usage=whole.usage))
    return "".join(map(event, [*(it.model_dump_json() for it in chunks), "[DONE]"]))

"""OpenAI's API, at OpenAI or at any server that speaks it."""

from collections.abc import AsyncIterator
from typing import TYPE_CHECKING, Any

from pydantic import SecretStr

from localguide.errors import SetupError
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

OPENAI_URL = "https://api.openai.com/v1"


class OpenAIBackend(Backend):
    models_path = "/models"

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

    def read_listing(self, status: int, body: bytes) -> Probe:
        # A compatible server may keep no list, or answer to any name.
        return Probe(Event.LISTED if status in (200, 400, 403, 404, 405, 429, 501) else Event.REFUSED)

    def connect(self, spec: ChatSpec) -> Send:
        url, key = self.url, SecretStr(self.key())
        from langchain_openai import ChatOpenAI
        from openai import (
            BadRequestError,
            DefaultAsyncHttpxClient,
            PermissionDeniedError,
            Timeout,
            UnprocessableEntityError,
        )

        model = ChatOpenAI(
            model=spec.model,
            base_url=url,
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
        is_openai = url == OPENAI_URL
        # OpenAI's newer models refuse max_tokens, while other servers ignore or refuse its successor.
        cap_field = "max_completion_tokens" if is_openai else "max_tokens"
        optional: dict[str, Any] = {"stream_options": {"include_usage": True}} | LOGPROBS
        if not is_openai or (model.profile or {}).get("reasoning_output"):
            optional["reasoning_effort"] = "none"

        async def send(prompt: "Prompt") -> AsyncIterator[Any]:
            # As an argument, a schema would select a parsing client that raises at the cap.
            body: dict[str, Any] = {cap_field: prompt.max_tokens, **tools_of(prompt)}
            if prompt.schema is not None:
                shape = {"name": "reply", "schema": prompt.schema}
                body["response_format"] = {"type": "json_schema", "json_schema": shape}
            while True:
                unwanted = () if prompt.with_openings else LOGPROBS
                extra = {field: value for field, value in optional.items() if field not in unwanted}
                try:
                    async for chunk in model.astream(messages_of(prompt), extra_body=body | extra):
                        yield chunk
                    return
                except (BadRequestError, PermissionDeniedError, UnprocessableEntityError) as error:
                    # A server that refuses an optional field by name is asked without it from now on.
                    refused = [field for field in extra if field in str(error.body)]
                    if not refused:
                        raise
                    # One of the two is of no use, or an error, without the other.
                    for field in (*refused, *(LOGPROBS if "logprobs" in refused else ())):
                        optional.pop(field, None)

        return send

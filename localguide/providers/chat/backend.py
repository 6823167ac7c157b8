"""What every kind of model server has in common. Importing this imports no client library."""

from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar

from localguide.errors import OutOfTimeError, SetupError
from localguide.providers.addresses import is_loopback, server_url, shown
from localguide.providers.chat.states import Event
from localguide.providers.deadline import Deadline
from localguide.providers.faults import (
    NOT_THE_SERVICE,
    ModelFault,
    ModelServerError,
    StatusError,
    TooLargeError,
    class_names,
)
from localguide.settings.options import variable
from localguide.settings.profiles import ChatSpec, EmbedderSpec

if TYPE_CHECKING:
    from langchain_core.messages import AIMessageChunk

    from localguide.providers.protocols import Prompt

Send = Callable[["Prompt"], AsyncIterator["AIMessageChunk"]]
"""Sends a prompt, and streams the model's reply."""

LOCAL_PROBE_SECONDS, REMOTE_PROBE_SECONDS = 3.0, 9.0
NO_KEY = "not-needed"


@dataclass(frozen=True)
class Probe:
    """The outcome of asking a server for its list of models."""

    event: Event
    digest: str | None = None
    """Of the model's weights, where the server lists it."""


class Backend(ABC):
    """The server of a profile's model. Each protocol is a subclass, listed in `backends.BACKENDS`.

    Making one contacts nothing and cannot fail. `url` and `key` raise `SetupError` for a bad setting.
    """

    name: ClassVar[str] = "The model server"
    models_path: ClassVar[str]
    """Where it lists its models, which costs nothing."""
    is_managed: ClassVar[bool] = False
    """Whether we install, start, warm up and pack it and its models."""
    batch_size: ClassVar[int] = 32
    """How many texts it is given to embed at once."""
    remedy_if_down: ClassVar[str] = "Check the address and the connection"
    remedy_if_missing: ClassVar[str] = "Check `model` and `base_url` in models.yaml"

    def __init__(self, spec: ChatSpec | EmbedderSpec) -> None:
        self.spec = spec

    @abstractmethod
    def default_url(self) -> str:
        """Returns the address of a profile that has no `base_url`."""

    @abstractmethod
    def connect(self, spec: ChatSpec) -> Send:
        """Imports the protocol's client, and returns a function that sends it prompts."""

    @abstractmethod
    def _ask_for_listing(self, deadline: Deadline) -> Probe:
        """Returns what the reply at `models_path` says of the model. Any error counts as a refusal."""

    @cached_property
    def url(self) -> str:
        written = self.spec.base_url
        return server_url(written, "base_url in models.yaml") if written else self.default_url()

    @property
    def is_local(self) -> bool:
        """Whether prompts stay on this machine."""
        return is_loopback(self.url)

    @property
    def label(self) -> str:
        """Its name and address, for messages."""
        return f"{self.name} at {shown(self.url)}"

    @property
    def key_variable(self) -> str | None:
        """The variable that holds its key, if it takes one."""
        return self.spec.api_key_env

    def key(self) -> str:
        """Returns its key, or a placeholder where it takes none, as OpenAI's client insists on one."""
        name = self.key_variable
        if name is None:
            return NO_KEY
        if not name.isidentifier() or not name.isupper():
            # It may be the key itself, so it is not repeated.
            raise SetupError(
                "api_key_env in models.yaml takes a variable's name in capitals, such as MY_API_KEY."
            )
        key = (variable(name) or "").strip()
        if not key:
            remedy = f"Set {name} in the environment or in a .env file."
            raise SetupError(f"{self.spec.model} needs a key. {remedy}")
        if not (key.isascii() and key.isprintable()):
            raise SetupError(
                f"{name} holds characters that no key has. Copy it again into the environment or .env."
            )
        return key

    @cached_property
    def headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.key()}"}

    @property
    def probe_seconds(self) -> float:
        """How long it may take to list its models."""
        return LOCAL_PROBE_SECONDS if self.is_local else REMOTE_PROBE_SECONDS

    def probe(self) -> Probe:
        """Asks for its list of models. Raises nothing."""
        try:
            return self._ask_for_listing(Deadline(self.probe_seconds))
        except OutOfTimeError:
            return Probe(Event.NO_REPLY)
        except TooLargeError:
            return Probe(Event.LISTED)
        except Exception:
            return Probe(Event.REFUSED)

    def _get_listing(self, headers: dict[str, str], deadline: Deadline) -> tuple[int, bytes]:
        """Returns the status of the reply at `models_path`, and its body if that is 200."""
        from localguide.providers import web_client

        try:
            return 200, web_client.get(self.url + self.models_path, {}, deadline, headers)
        except StatusError as error:
            return error.status, b""

    def explain(self, error: Exception) -> ModelServerError:
        """Returns a client's error as a cause and a remedy. Its own words may quote a key or a prompt."""
        status = getattr(error, "status_code", None)
        if not isinstance(status, int) or status < 300:
            return ModelServerError(f"{self.label} {self._cause(error)}")
        said = f"{error} {getattr(error, 'body', '')}".lower()
        if status < 400 or status in (407, 511) or (status < 500 and "<html" in said):
            cause = f"sent something other than a model's reply (HTTP {status}). {NOT_THE_SERVICE}"
            return ModelServerError(f"{self.label} {cause}")
        fault, cause = self._cause_of_status(status, said)
        return ModelServerError(f"{self.label} {cause}", fault)

    def _cause(self, error: Exception) -> str:
        found = class_names(error)
        if found & {"ConnectError", "ConnectTimeout", "ProxyError", "SOCKSError"}:
            return f"cannot be reached. {self.remedy_if_down}, or run `localguide doctor`."
        if found & {"TimeoutException", "OutOfTimeError"}:
            return "did not answer in time. Check the connection and try again."
        if found & {"TransportError", "APIError", "ResponseError"}:
            return "broke off its reply. Try again; if it keeps happening, read its log."
        return f"sent something other than a model's reply. {NOT_THE_SERVICE}"

    def _cause_of_status(self, status: int, said: str) -> tuple[ModelFault, str]:
        model = self.spec.model
        if status in (401, 403) or (status == 400 and "api key" in said):
            cause = "wants a key. Name the variable that holds it with api_key_env in models.yaml."
            if name := self.key_variable:
                cause = f"rejected the key. Check {name} in the environment or in .env."
            return "key_rejected", cause
        if status == 404:
            return "model_unknown", f"does not have the model {model}. {self.remedy_if_missing}."
        if status >= 500:
            cause = f"is busy or failing (HTTP {status}). Try again; if it keeps happening, read its log."
            if "memory" in said:
                cause = (
                    f"has too little memory for {model}. Close other programs, or choose a smaller profile."
                )
            return "model_failed", cause
        if status in (402, 429):
            cause = "reports a rate limit or a spent quota. Wait a little, or check the account's plan."
        elif "context" in said:
            cause = f"says the text is too long for {model}. Check the profile's `context` in models.yaml."
        else:
            effort = ", and the profile's `reasoning_effort`" if isinstance(self.spec, ChatSpec) else ""
            remedy = f"Check that {model} is the right kind of model{effort}."
            cause = f"refused the request (HTTP {status}). {remedy}"
        return "model_unavailable", cause

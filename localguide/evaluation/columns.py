"""A column of the comparison, and the assistant that answers for it within a cap on spending."""

import threading
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from typing import Literal, cast, get_args

from localguide.assistant import Assistant
from localguide.errors import InputError, LocalGuideError, ServiceError, SetupError
from localguide.library.index.indexing import Progress
from localguide.library.index.live_index import LiveIndex
from localguide.pipeline.inputs import Here
from localguide.pipeline.model import BudgetedModel, most_tokens, prompt_size
from localguide.pipeline.state import Run
from localguide.places.on_the_map import find_on_map
from localguide.providers.deadline import Deadline
from localguide.providers.encoders.embedders import OpenAIEmbedder
from localguide.providers.live.services import Live
from localguide.providers.protocols import ChatModel, Finish, Prompt, Vectors
from localguide.settings.options import Settings
from localguide.settings.profiles import ChatSpec, Price, Profile

Method = Literal["encoder", "llm", "plain"]

_PARTS = ("profile", "chat", "embedder", "judges")


@dataclass(frozen=True)
class Column:
    """One set to measure: a chat model, an embedder and a kind of judges."""

    name: str
    profile: Profile
    judges: Method

    def settings(self, given: Settings) -> Settings:
        """Returns the settings that the column is asked with.

        The web is off, because labels can speak only for the guides. Plain RAG waits as `llm` does.
        """
        judges = "encoder" if self.judges == "encoder" else "llm"
        return given.model_copy(update={"offline": True, "judges": judges})


def read_columns(descriptions: Sequence[str], settings: Settings) -> list[Column]:
    """Returns the columns that `--column` describes, or else one for the chosen profile."""
    if not descriptions:
        judges = "" if settings.judges == "encoder" else f",judges={settings.judges}"
        return [_column(f"profile={settings.chosen_profile().name}{judges}", settings)]
    columns = [_column(description, settings) for description in descriptions]
    names = [column.name for column in columns]
    if len(set(names)) < len(names):
        raise InputError(f"The column {max(names, key=names.count)} is given twice. Drop one.")
    return columns


def _column(description: str, settings: Settings) -> Column:
    parts = _parts(description)
    name = ",".join(value if part == "profile" else f"{part}={value}" for part, value in parts.items())
    judges = parts.pop("judges", settings.judges).lower()
    if judges not in get_args(Method):
        raise InputError(f"--column {name}: judges must be one of {', '.join(get_args(Method))}.")
    for value in parts.values():
        if value not in settings.profiles:
            raise InputError(
                f"--column {name}: there is no profile {value!r}. Choose: {', '.join(settings.profiles)}."
            )
    named = {part: settings.profiles[value] for part, value in parts.items()}
    base = named.get("profile") or settings.chosen_profile()
    chat = named.get("chat", base).chat
    if chat is None and judges != "encoder":
        raise InputError(f"--column {name}: judges={judges} needs a chat model. Add chat=PROFILE.")
    # Thresholds are fitted to an embedder and its encoders, so the three go together.
    profile = named.get("embedder", base).model_copy(update={"name": name, "chat": chat})
    return Column(name, profile, cast(Method, judges))


def _parts(description: str) -> dict[str, str]:
    parts: dict[str, str] = {}
    for item in description.split(","):
        part, _, value = (word.strip() for word in item.rpartition("="))
        part = part.lower() or "profile"
        if part not in _PARTS or part in parts or not value:
            raise InputError(
                f"Cannot read --column {description!r}. "
                "Give a profile's name, or parts such as chat=small,embedder=openai,judges=llm."
            )
        parts[part] = value
    return parts


class CapReachedError(LocalGuideError):
    """The next call could pass the spending cap, so it was not made."""


@dataclass
class SpendingCap:
    """Counts the dollars spent, and refuses a call that could pass the cap.

    A call is charged the most that it can cost before it is made, so a killed run has not undercounted.
    """

    cap: float | None = None
    spent: float = 0.0
    record: Callable[[float], None] = lambda amount: None

    def reserve(self, amount: float) -> None:
        if amount and self.cap is not None and self.spent + amount > self.cap:
            raise CapReachedError(
                f"The next call could pass the cap of ${self.cap:g}, with ${self.spent:.4f} spent. "
                "Raise --max-cost to carry on."
            )
        self.adjust(amount)

    def adjust(self, amount: float) -> None:
        if amount:
            self.spent += amount
            self.record(amount)


@dataclass
class _MeteredChat:
    client: ChatModel
    spec: ChatSpec
    spending: SpendingCap

    def stream(self, prompt: Prompt, deadline: Deadline) -> Generator[str | Finish, None, None]:
        read, written = prompt_size(prompt), 0
        reserved = self.spec.price.of(read, prompt.max_tokens + self.spec.spare_tokens)
        self.spending.reserve(reserved)
        try:
            with closing(self.client.stream(prompt, deadline)) as pieces:
                for piece in pieces:
                    if isinstance(piece, Finish):
                        read, written = piece.prompt_tokens or read, piece.completion_tokens
                    else:
                        written += 1
                    yield piece
        except ServiceError as error:
            read = read if written else 0
            # The graph would answer a ServiceError with a quotation, to be scored as this model's work.
            raise SetupError(str(error)) from None
        finally:
            self.spending.adjust(self.spec.price.of(read, written) - reserved)


@dataclass
class _MeteredEmbedder:
    embedder: OpenAIEmbedder
    price: Price
    spending: SpendingCap

    def embed_passages(self, texts: Sequence[str]) -> Vectors:
        return self._paid(self.embedder.embed_passages, texts)

    def embed_queries(self, texts: Sequence[str]) -> Vectors:
        return self._paid(self.embedder.embed_queries, texts)

    def _paid(self, embed: Callable[[Sequence[str]], Vectors], texts: Sequence[str]) -> Vectors:
        reserved, before = self.price.of(sum(map(most_tokens, texts))), self.embedder.tokens_used
        self.spending.reserve(reserved)
        vectors = embed(texts)
        if used := self.embedder.tokens_used - before:
            self.spending.adjust(self.price.of(used) - reserved)
        return vectors


class MeteredAssistant(Assistant):
    """An `Assistant` that charges its paid calls to a `SpendingCap`, and caches no live answer."""

    def __init__(self, settings: Settings, column: Column, spending: SpendingCap, progress: Progress) -> None:
        super().__init__(column.settings(settings), progress, column.profile)
        self._spending = spending
        self.live = Live(self.settings, cached=False)
        if isinstance(self.embedder, OpenAIEmbedder):
            spec = self.profile.embedder
            metered = _MeteredEmbedder(self.embedder, spec.price, spending)
            self.live_index = LiveIndex(
                settings.guides_folder,
                settings.index_folder,
                spec,
                settings.speech_model,
                metered,
                progress,
                find_on_map,
            )

    @property
    def embedding_tokens(self) -> int:
        return self.embedder.tokens_used if isinstance(self.embedder, OpenAIEmbedder) else 0

    def new_run(self, stop: threading.Event | None = None, *, here: Here = None) -> Run:
        run = super().new_run(stop, here=here)
        if self._model is None:
            return run
        metered = _MeteredChat(self._model.client, self._model.spec, self._spending)
        model = BudgetedModel(replace(self._model, client=metered), run.model.calls_left, run.deadline)
        return replace(run, model=model)

"""The shape of `models.yaml`, and a user's file laid over the shipped one."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, Final, Literal

from pydantic import Field

from localguide.settings.files import Strict, read_yaml

Address = Annotated[str, Field(pattern=r"^https?://[^/\s]+")]
Share = Annotated[float, Field(ge=0, le=1)]

_IN_PROCESS: Final = "sentence-transformers"


class Price(Strict):
    """US dollars for a million tokens."""

    input: float = Field(0, ge=0)
    output: float = Field(0, ge=0)

    def of(self, tokens_in: int, tokens_out: int = 0) -> float:
        """Returns the cost of so many tokens."""
        return (tokens_in * self.input + tokens_out * self.output) / 1e6


class HubImport(Strict):
    """Where `setup --from-hub` finds an Ollama model's weights."""

    repository: str
    quantize: str = "q8_0"


class _Served(Strict):
    model: str = Field(min_length=1)
    base_url: Address | None = None
    api_key_env: str | None = None
    price: Price = Price()


class Reading(Strict):
    """How much the model reads where the encoders are unsure, and how far it is trusted.

    The defaults suit a model that cannot decline: it only chooses among passages that nearly pass alone.
    """

    passages: int = Field(3, ge=1, le=8)
    characters: int = Field(900, ge=200)
    """Of all the passages together."""
    sure: Share = 0.0
    """Evidence with less confidence is read first, and goes if the model declines."""
    least_support: Share = 0.35
    """The confidence that the encoders must have in the passage that the model answers from."""
    most_doubt: Share = 0.05
    """Above this probability of declining, the model is taken to have declined."""


class ChatSpec(_Served):
    """A profile's chat model: where it is served, and what it can do."""

    provider: Literal["ollama", "openai"]
    languages: tuple[str, ...] = ("en",)
    understands: tuple[str, ...] = ()
    """Further languages, from which it can translate a question but in which it does not write well."""
    context: int = Field(4096, ge=1024)
    parallel: int = Field(1, ge=1)
    reasoning_effort: str | None = Field(None, min_length=1)
    """In the server's own words. Without it, reasoning is turned off where the server allows that."""
    spare_tokens: int = Field(0, ge=0)
    """Added to every reply's cap, since reasoning counts against it."""
    tool_calls: bool = False
    several_steps: bool = False
    """Off unless asked for, since no model has been seen to manage them within the deadline."""
    rewords: bool = True
    """Whether it puts sure evidence into a sentence, which is slower than quoting it."""
    reading: Reading = Reading()
    hub: HubImport | None = None
    pull: str | None = None
    """What set-up pulls, where that is not `model` itself."""
    template: Literal["chatml", "smollm3"] = "chatml"
    """The prompt format that a model gets when it comes from `hub` or `pull`."""


class EmbedderSpec(_Served):
    """The model that embeds a profile's passages and queries."""

    provider: Literal["sentence-transformers", "openai"] = _IN_PROCESS
    query_prefix: str = ""
    passage_prefix: str = ""

    @property
    def is_served(self) -> bool:
        """Whether a server runs it. Otherwise it is a Hugging Face model that runs in this process."""
        return self.provider != _IN_PROCESS


class VisionSpec(Strict):
    """The model that describes a visitor's photograph."""

    provider: Literal["transformers", "ollama", "openai"] = "transformers"
    model: str = Field(min_length=1)
    base_url: Address | None = None
    api_key_env: str | None = None
    context: int = Field(4096, ge=1024)
    reasoning_effort: str | None = Field(None, min_length=1)
    spare_tokens: int = Field(0, ge=0)
    send_photographs: bool = False
    """Whether photographs may go to it although it runs on another machine."""

    @property
    def served(self) -> ChatSpec | None:
        """The same model as its server's client takes it. None where it runs in this process."""
        if self.provider == "transformers":
            return None
        return ChatSpec(**self.model_dump(exclude={"send_photographs"}))


class EncoderNames(Strict):
    """The small local models, by their jobs."""

    similarity: str
    reranker: str
    multilingual_reranker: str
    reader: str
    entailment: str
    judge: str = "google/flan-t5-base"
    """It has a default because files and packs of release 0.1.0 name only the other five."""


class Thresholds(Strict):
    """The least confidence at which evidence counts as an answer."""

    english: Share = 0.43
    other_languages: Share = 0.43


class Profile(Strict):
    """A named set of models, with the thresholds that were fitted to them."""

    name: str
    chat: ChatSpec | None = None
    embedder: EmbedderSpec
    encoders: EncoderNames
    thresholds: Thresholds = Thresholds()
    vision: VisionSpec | None = VisionSpec(model="HuggingFaceTB/SmolVLM-256M-Instruct")
    """The default is here, so that files and packs of release 0.1.0 get it too."""

    def chat_cost(self, tokens_in: int, tokens_out: int) -> float:
        """Returns the US dollars that the chat model charges for so many tokens."""
        return self.chat.price.of(tokens_in, tokens_out) if self.chat else 0.0

    def hub_models(self) -> list[str]:
        """Returns the Hugging Face models that must be on this machine."""
        embedder = [] if self.embedder.is_served else [self.embedder.model]
        return list(dict.fromkeys([*embedder, *self.encoders.model_dump().values()]))


class _Entry(Strict):
    chat: ChatSpec | None = None
    embedder: EmbedderSpec | None = None
    encoders: EncoderNames | None = None
    thresholds: Thresholds | None = None
    vision: VisionSpec | None = None

    def stated(self) -> dict[str, Any]:
        """Returns the keys that the file gives. A null `chat` or `vision` means no such model."""
        given = ((key, it) for key, it in self if key in self.model_fields_set)
        return {key: it for key, it in given if it or key in ("chat", "vision")}


class _ModelsFile(Strict):
    version: Literal[1] = 1
    defaults: _Entry = _Entry()
    profiles: dict[str, _Entry] = Field(default_factory=dict)


def default_encoders(path: Path) -> EncoderNames | None:
    """Returns the encoders that a file gives every profile by default."""
    return read_yaml(path, _ModelsFile).defaults.encoders


def states_thresholds(path: Path, profile: str) -> bool:
    """Returns whether a file gives thresholds for the profile, itself or by default."""
    content = read_yaml(path, _ModelsFile)
    return bool(content.profiles.get(profile, _Entry()).thresholds or content.defaults.thresholds)


def read_profiles(paths: Iterable[Path]) -> dict[str, Profile]:
    """Reads the profiles. A later file replaces an earlier one's by name, and its defaults by key."""
    defaults: dict[str, Any] = {}
    entries: dict[str, _Entry] = {}
    for path in paths:
        content = read_yaml(path, _ModelsFile)
        defaults |= content.defaults.stated()
        entries |= content.profiles
    return {name: Profile(name=name, **defaults | entry.stated()) for name, entry in entries.items()}

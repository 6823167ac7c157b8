"""The one place where a provider's name in `models.yaml` becomes a class."""

from localguide.providers.chat.backend import Backend
from localguide.providers.chat.ollama_backend import OllamaBackend
from localguide.providers.chat.openai_backend import OpenAIBackend
from localguide.settings.profiles import ChatSpec, EmbedderSpec, Profile

BACKENDS: dict[str, type[Backend]] = {"ollama": OllamaBackend, "openai": OpenAIBackend}


def backend_for(spec: ChatSpec | EmbedderSpec) -> Backend:
    """Returns the server of a chat model, or of an embedder that `is_served`."""
    return BACKENDS[spec.provider](spec)


def backends_of(profile: Profile) -> list[Backend]:
    """Returns the servers that the profile sends text to."""
    specs = profile.chat, profile.embedder if profile.embedder.is_served else None
    return [backend_for(spec) for spec in specs if spec]

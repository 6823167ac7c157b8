"""The embedder that a profile names."""

from localguide.providers.encoders.local import LocalEmbedder
from localguide.providers.encoders.openai_embedder import OpenAIEmbedder
from localguide.providers.protocols import Embedder
from localguide.settings.profiles import EmbedderSpec


def connect_embedder(spec: EmbedderSpec) -> Embedder:
    """Returns the spec's embedder, without loading a model or contacting a server."""
    if spec.is_served:
        return OpenAIEmbedder(spec)
    return LocalEmbedder(spec.model, spec.query_prefix, spec.passage_prefix)

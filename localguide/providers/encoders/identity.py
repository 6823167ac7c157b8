"""What tells one embedder's vectors from another's. Finding it out imports no model's library."""

from localguide.providers.addresses import openai_url, shown
from localguide.providers.hub import cached_revision
from localguide.settings.profiles import EmbedderSpec


def embedder_identity(spec: EmbedderSpec) -> dict[str, str]:
    """One name can mean other weights: on another server, or at another revision (the folder's name)."""
    origin = shown(openai_url(spec)) if spec.provider == "openai" else cached_revision(spec.model)
    return {"provider": spec.provider, "model": spec.model, "origin": origin, "prefix": spec.passage_prefix}

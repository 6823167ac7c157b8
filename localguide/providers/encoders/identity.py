"""What tells one embedder's vectors from another's. Finding it out imports no model's library."""

from localguide.providers.addresses import shown
from localguide.providers.chat.backends import backend_for
from localguide.providers.hub import cached_revision
from localguide.settings.profiles import EmbedderSpec


def embedder_identity(spec: EmbedderSpec) -> dict[str, str]:
    """Returns what must be equal for two embedders' vectors to be comparable.

    One name can mean other weights: on another server, or at another revision (the folder's name).
    """
    origin = shown(backend_for(spec).url) if spec.is_served else cached_revision(spec.model)
    return {"provider": spec.provider, "model": spec.model, "origin": origin, "prefix": spec.passage_prefix}

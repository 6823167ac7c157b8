"""What the models have already worked out, so that no text is scored twice."""

from typing import Protocol

from localguide.providers.cache import Recent
from localguide.providers.protocols import Vectors


class Store(Protocol):
    """A cache of the models' outputs."""

    def get(self, key: str) -> Vectors | None: ...

    def put(self, key: str, value: Vectors) -> None: ...


recent: Recent[Vectors] = Recent(4096)
store: Store = recent
"""By a digest of the model and the text. The benchmarks put one on disk in its place."""

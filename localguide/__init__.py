"""A travel guide that answers from guidebooks. What this module names is the whole public API."""

from importlib import import_module
from typing import TYPE_CHECKING

from localguide.errors import LocalGuideError

if TYPE_CHECKING:
    from localguide.plans import FactSheet, Plan, Progress
    from localguide.public import LocalGuide
    from localguide.reply import Draft, Evidence, Notice, Reply, Source, Step, Turn, Usage

__all__ = [
    "Draft",
    "Evidence",
    "FactSheet",
    "LocalGuide",
    "LocalGuideError",
    "Notice",
    "Plan",
    "Progress",
    "Reply",
    "Source",
    "Step",
    "Turn",
    "Usage",
]
_MODULES = {"LocalGuide": "public", "FactSheet": "plans", "Plan": "plans", "Progress": "plans"}


def __getattr__(name: str) -> object:
    # Imported on first use, so that `localguide --help` waits for none of it.
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"localguide.{_MODULES.get(name, 'reply')}"), name)

"""Reading what a visitor wants of a plan, and what they want changed."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from localguide.planner.reading.asking import asks_for_plan, is_approval

if TYPE_CHECKING:
    from localguide.planner.reading.changes import change_wishes
    from localguide.planner.reading.dates import read_day
    from localguide.planner.reading.requests import read_wishes

__all__ = ["asks_for_plan", "change_wishes", "is_approval", "read_day", "read_wishes"]

# The command line asks `is_approval` before it has loaded the pipeline.
_LOADED_ON_USE = {"change_wishes": "changes", "read_day": "dates", "read_wishes": "requests"}


def __getattr__(name: str) -> Any:
    if name not in _LOADED_ON_USE:
        raise AttributeError(name)
    return getattr(import_module(f"{__name__}.{_LOADED_ON_USE[name]}"), name)

"""Finds the tools, for single questions and for the several-steps loop alike."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from localguide import tools
from localguide.providers.protocols import Api
from localguide.tools.base import Tool


@cache
def all_tools() -> dict[str, Tool[Any]]:
    """Returns each module's `TOOL` by its name."""
    modules = (import_module(f"{tools.__name__}.{it.name}") for it in iter_modules(tools.__path__))
    return {module.TOOL.name: module.TOOL for module in modules if hasattr(module, "TOOL")}


def tool_apis() -> list[Api[Any]]:
    """Returns each `Api` that a tool's module holds."""
    modules = (import_module(type(tool).__module__) for tool in all_tools().values())
    return [it for module in modules for it in vars(module).values() if isinstance(it, Api)]

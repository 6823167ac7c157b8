"""Asking the chat model to choose, and reading what it says."""

import json
import re

from localguide.pipeline.model import BudgetedModel
from localguide.providers.protocols import Prompt


def ask_verdict(model: BudgetedModel, prompt: Prompt) -> str | None:
    """One of the schema's options, or None. Servers do not always enforce a schema, and models fence JSON."""
    text = model.complete(prompt) or ""
    try:
        verdict = json.loads(re.sub(r"^```(?:json)?|```$", "", text))["verdict"].strip().lower()
    except (ValueError, KeyError, TypeError, AttributeError):
        return None
    return verdict if prompt.schema and verdict in prompt.schema["properties"]["verdict"]["enum"] else None

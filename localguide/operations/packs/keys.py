"""Keeping keys out of a pack."""

import os
import re
from typing import Any

from dotenv import dotenv_values

from localguide.errors import InputError
from localguide.providers.addresses import shown
from localguide.providers.chat.backends import backends_of
from localguide.settings.profiles import Profile

_KEY_VARIABLE = re.compile(r"(?i)(?:KEY|TOKEN|SECRET|PASSWORD)$")
_SHORTEST_KEY = 12
# OpenAI's and Anthropic's, Tavily's, Hugging Face's and Google's. A page's address has no capitals.
_KEY_SHAPES = [
    re.compile(start + rb"(?<![\w-]" + start + rb")(?=[\w-]{0,200}[A-Z])[\w-]{24}")
    for start in (b"sk-", b"tvly-", b"hf_", b"AIza")
] + [re.compile(rb"-----BEGIN [A-Z ]*PRIVATE KEY")]


def without_logins(settings: Any) -> Any:
    """Returns any part of a `models.yaml`, with no login or query in its addresses."""
    if not isinstance(settings, dict):
        return settings
    cleaned = {key: without_logins(value) for key, value in settings.items()}
    if address := cleaned.get("base_url"):
        cleaned["base_url"] = shown(address)
    # What is not a variable's name may be the key itself.
    if (name := cleaned.get("api_key_env")) and not (name.isidentifier() and name.isupper()):
        cleaned["api_key_env"] = None
    return cleaned


def public_profile(profile: Profile) -> Profile:
    """Returns the profile with no login or key in it."""
    return Profile.model_validate(without_logins(profile.model_dump()))


class KeyFinder:
    """Refuses content that holds a key from the environment or `.env`, or has a well-known key's shape."""

    def __init__(self, profile: Profile) -> None:
        named = {backend.key_variable for backend in backends_of(profile)}
        named.add(profile.vision.api_key_env if profile.vision else None)
        self._keys = {
            os.fsencode(value.strip())
            for name, value in (*dotenv_values(".env").items(), *os.environ.items())
            if value and len(value.strip()) >= _SHORTEST_KEY and (name in named or _KEY_VARIABLE.search(name))
        }

    def check(self, where: str, content: bytes) -> None:
        if any(key in content for key in self._keys) or any(shape.search(content) for shape in _KEY_SHAPES):
            raise InputError(f"{where} holds a key or a token. Take it out")

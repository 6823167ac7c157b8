"""The client of each live service, at its configured address and with its key."""

from collections.abc import Mapping
from string import Formatter
from typing import Any, TypeVar
from urllib.parse import quote

from localguide.providers import web_client
from localguide.providers.deadline import Deadline
from localguide.providers.faults import NothingFoundError, StatusError
from localguide.providers.live.search import DuckDuckGo, SearchService, Tavily
from localguide.providers.live.service import Service
from localguide.providers.live.wikipedia import Wikipedia
from localguide.providers.protocols import Api
from localguide.settings.options import Settings, variable

Value = TypeVar("Value")


class ApiClient(Service):
    """Sends the requests of every `Api` that has this one's `name`, with no cache or breaker."""

    def __init__(self, api: Api[Any], settings: Settings) -> None:
        key, address = _key(api.key_variable), settings.address_of(api.name, api.address)
        super().__init__((api.address_with_key or address) if key and address == api.address else address)
        self.name, self.address_variable = api.title, f"LOCALGUIDE_{api.name.upper()}_API"
        self._key = {api.key_parameter: key} if key else {}
        if api.key_variable:
            self.on_refusal = f"rejected the key, or wants one. Check {api.key_variable}."

    def get(self, api: Api[Value], parameters: Mapping[str, str], deadline: Deadline) -> Value:
        # No client can encode half a character.
        query = {
            name: text.encode(errors="ignore").decode()
            for name, text in {**api.parameters, **parameters}.items()
        }
        fields = {name: query.pop(name) for _, name, _, _ in Formatter().parse(api.path) if name}
        if any(not text.strip(".") for text in fields.values()):
            # These would name another path.
            raise NothingFoundError(f"{self.name} found nothing.")
        url = self.address + api.path.format_map(
            {name: quote(text, safe="") for name, text in fields.items()}
        )

        def request(limit: Deadline) -> Value:
            try:
                return api.parse(web_client.get(url, query | self._key, limit))
            except StatusError as error:
                if error.status in api.nothing_found:
                    raise NothingFoundError(api.nothing_found[error.status]) from None
                raise

        return self._attempt(request, deadline)


def search_services(settings: Settings) -> tuple[SearchService, ...]:
    """Returns the search services in the order in which they are tried."""
    keyless = (DuckDuckGo(settings.duckduckgo_api), Wikipedia(settings.wikipedia_api, settings.contact))
    key = _key("TAVILY_API_KEY")
    return (Tavily(key, settings.tavily_api), *keyless) if key else keyless


def _key(name: str | None) -> str:
    return ((name and variable(name)) or "").strip()

"""Reading and showing the addresses of servers."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from localguide.errors import SetupError

OLLAMA_PORT = 11434


def is_loopback(url: str) -> bool:
    host = ""
    try:
        host = urlsplit(url).hostname or ""
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def shown(url: str) -> str:
    """Returns the address without any password in it, for messages."""
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"


def server_url(address: str, setting: str) -> str:
    """Returns a written address as one to connect to. The error for a malformed one names `setting`.

    As in Ollama, no scheme means port 11434, while `http://host` means port 80.
    """
    scheme, has_scheme, rest = address.partition("://")
    if not has_scheme:
        scheme, rest = "http", address
    server, slash, path = rest.partition("/")
    if server.count(":") > 1 and not set("[@") & set(server):
        server = f"[{server}]"
    mistake = SetupError(f"{setting} is not an address. Write it like http://127.0.0.1:{OLLAMA_PORT}.")
    try:
        parts = urlsplit(f"{scheme}://{server}")
        port = parts.port or (None if has_scheme else OLLAMA_PORT)
    except ValueError:
        raise mistake from None
    if parts.scheme not in ("http", "https") or " " in server:
        raise mistake
    # A server may listen on every interface, but that is no address to connect to.
    host = parts.hostname or "0.0.0.0"
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    login, at, _ = server.rpartition("@")
    host = f"[{host}]" if ":" in host else host
    return f"{parts.scheme}://{login}{at}{host}{f':{port}' if port else ''}{slash}{path}".rstrip("/")

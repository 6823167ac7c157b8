"""Reading and showing the addresses of servers."""

import re
from ipaddress import ip_address
from urllib.parse import urlsplit

from localguide.errors import SetupError

OLLAMA_PORT = 11434
_LONGEST_ADDRESS = 2000
_SECRET_PARAMETER = re.compile(r"(?i)(?:password|passwd|pwd|access_token|api_?key)=")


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


def web_address(written: str) -> str | None:
    """Returns an http or https address in its encoded form, or None for anything else."""
    import httpx

    try:
        url = httpx.URL(written)
        # Python's parser is the one that checks the port's range.
        is_whole = url.host and "%" not in url.host and urlsplit(str(url)).port != 0
    except (httpx.InvalidURL, ValueError):
        return None
    return (
        str(url)
        if is_whole and url.scheme in ("http", "https") and len(written) <= _LONGEST_ADDRESS
        else None
    )


def without_password(url: str) -> str:
    """Returns the address without its login or a password in its query, fit to store and to link to."""
    parts = urlsplit(url)
    query = "&".join(it for it in parts.query.split("&") if not _SECRET_PARAMETER.match(it))
    return parts._replace(netloc=parts.netloc.rpartition("@")[2], query=query).geturl()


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

"""Switches that keep our dependencies from calling home."""

import os
from urllib import request
from urllib.parse import urlsplit

from localguide.providers.addresses import is_loopback
from localguide.providers.proxies import prepare_proxies
from localguide.settings.options import variable

_LOOPBACK = ("127.0.0.1", "localhost", "::1")


def keep_local(server: str = "") -> None:
    """Switches off our dependencies' telemetry, and keeps loopback away from any proxy.

    Call before importing gradio or huggingface_hub, which read these once, or building a client.
    `server` is that client's address, which may be on loopback under a less usual one, such as 127.0.1.1.
    """
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    os.environ["GRADIO_ANALYTICS_ENABLED"] = "False"
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    # With tracing off, LangChain refuses every call while either of these retired switches is set.
    os.environ.pop("LANGCHAIN_TRACING", None)
    os.environ.pop("LANGCHAIN_HANDLER", None)
    if proxy := variable("HTTPS_PROXY"):
        os.environ["HTTPS_PROXY"] = proxy
    # Python reads the proxy in macOS's or Windows' settings only while no proxy variable is set.
    for scheme, proxy in request.getproxies().items():
        if scheme in ("http", "https"):
            os.environ.setdefault(f"{scheme.upper()}_PROXY", proxy)
    # Some clients read one spelling and some the other; with a proxy set, they would send loopback to it.
    listed = f"{os.environ.get('NO_PROXY', '')},{os.environ.get('no_proxy', '')}".split(",")
    if is_loopback(server):
        listed.append(urlsplit(server).hostname or "")
    direct = "*" if "*" in listed else ",".join(dict.fromkeys(filter(None, [*listed, *_LOOPBACK])))
    os.environ["NO_PROXY"] = os.environ["no_proxy"] = direct
    prepare_proxies()

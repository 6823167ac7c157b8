"""The proxy variables, put in a form that every HTTP client takes.

httpx raises as a client is made if it cannot use one of them, whatever the client is for, and gradio
makes one as it is imported.
"""

import os
import re
from functools import cache
from urllib import request

from localguide.errors import SetupError

_VARIABLES = {"http_proxy", "https_proxy", "all_proxy"}
# GNOME writes socks://, and Python reads Windows' setting as socks4://. Nearly every proxy speaks 5 too.
_OTHER_SOCKS = re.compile(r"^socks(?:4a?)?://", re.IGNORECASE)


def prepare_proxies() -> None:
    """Respells SOCKS proxies. Raises `SetupError` for one that is unusable, which must not be bypassed."""
    names = sorted(name for name, value in os.environ.items() if name.lower() in _VARIABLES and value)
    for name in names:
        os.environ[name] = _OTHER_SOCKS.sub("socks5h://", os.environ[name])
    if names and not _makes_client(tuple(request.getproxies_environment().items())):
        # The values are left out, since they may hold a password.
        raise SetupError(
            f"Cannot use the proxy settings. Check {', '.join(names)} and NO_PROXY: "
            "a proxy is written like http://host:3128 or socks5://host:1080."
        )


@cache
def _makes_client(_proxies: object) -> bool:
    """Returns whether httpx takes the variables. It is asked again once `_proxies` changes."""
    import httpx

    try:
        # It sends nothing, so it need not load the certificates.
        httpx.Client(verify=False).close()
    except (ValueError, httpx.InvalidURL):
        return False
    return True

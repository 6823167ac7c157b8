"""Keeping a request that came from the page away from this machine and its network."""

import asyncio
import socket
from collections.abc import Iterator
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network
from urllib.request import getproxies, proxy_bypass

import httpx
import psutil

from localguide.errors import InputError

_USE_THE_COMMAND = "Use `localguide add` in a terminal"
_NAT64 = IPv6Network("64:ff9b::/96")


class PublicTransport(httpx.AsyncHTTPTransport):
    """Connects only to public addresses, and by number, so that a name cannot change after its check."""

    def __init__(self) -> None:
        # A connection that was opened for one name must not serve another at the same address.
        super().__init__(limits=httpx.Limits(max_keepalive_connections=0))

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        host = request.url.raw_host.decode()
        if getproxies().keys() & {request.url.scheme, "all"} and not proxy_bypass(host):
            raise InputError(f"behind a proxy, the page cannot check where it leads. {_USE_THE_COMMAND}")
        *others, last = await asyncio.to_thread(public_addresses, host)
        for address in others:
            with suppress(httpx.ConnectError, httpx.ConnectTimeout):
                return await super().handle_async_request(_aimed_at(address, request))
        return await super().handle_async_request(_aimed_at(last, request))


def _aimed_at(address: str, request: httpx.Request) -> httpx.Request:
    """Returns the request with a number for its host. Its Host header and certificate go by the name."""
    extensions = {**request.extensions, "sni_hostname": request.url.raw_host.decode()}
    url = request.url.copy_with(host=address)
    return httpx.Request(request.method, url, headers=request.headers, extensions=extensions)


def public_addresses(host: str) -> list[str]:
    """Returns a host's addresses. Raises `InputError` if any of them is not public."""
    try:
        found = [str(it[4][0]) for it in socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)]
    except (OSError, UnicodeError) as error:
        raise httpx.ConnectError("The name has no address.") from error
    if not all(is_public(ip_address(it)) for it in found):
        raise InputError(
            f"it is on this machine or its own network, which the page does not read from. {_USE_THE_COMMAND}"
        )
    return list(dict.fromkeys(found))


def is_public(address: IPv4Address | IPv6Address) -> bool:
    if isinstance(address, IPv6Address):
        translated = IPv4Address(address.packed[-4:]) if address in _NAT64 else None
        if wrapped := address.ipv4_mapped or address.sixtofour or translated:
            return is_public(wrapped)
        if address.is_site_local:
            return False
    is_special = not address.is_global or address.is_multicast or address.is_reserved
    return not (is_special or any(address in network for network in _attached_networks()))


def _attached_networks() -> Iterator[IPv4Network | IPv6Network]:
    """Yields the networks of this machine's interfaces, whose addresses may be public ones."""
    for interface in psutil.net_if_addrs().values():
        for it in interface:
            if it.family in (socket.AF_INET, socket.AF_INET6):
                # Windows gives no mask for IPv6, where a network is nearly always a /64.
                usual = 64 if it.family == socket.AF_INET6 else 32
                bits = int(ip_address(it.netmask)).bit_count() if it.netmask else 0
                yield ip_network((it.address.partition("%")[0], bits or usual), strict=False)

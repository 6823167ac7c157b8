"""Getting the file at an address that a user gave, within limits of size, time and redirects."""

import re
import zlib
from base64 import b64encode
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import aclosing
from functools import partial
from pathlib import Path

import httpx

from localguide.errors import OutOfTimeError, ServiceError
from localguide.providers import background
from localguide.providers.deadline import Deadline
from localguide.providers.downloads import UNREACHABLE, user_agent
from localguide.providers.own_network import PublicTransport
from localguide.providers.privacy import keep_local

MOST_REDIRECTS = 10
MOST_SECONDS = 300
_SILENCE_SECONDS = 30
_PIECE_BYTES = 1_000_000
_STATUSES = {
    (401, 407, 511): "it asks for a password or a sign-in",
    (
        403,
        451,
    ): "its site refuses programs or wants a sign-in; save it from your browser and add the file",
    (404, 410): "there is nothing at this address",
    (429, 502, 503, 504): "its site is busy; try again later",
}


def get_file(
    url: httpx.URL,
    path: Path,
    conditions: Mapping[str, str],
    most_bytes: Callable[[httpx.Response], int],
    *,
    public_only: bool,
) -> httpx.Response:
    """Saves the body to `path`, and returns the reply, whose status is 200 or, given `conditions`, 304.

    An error's message is a clause that never holds the address.
    """
    keep_local(str(url))
    headers = {"User-Agent": user_agent(), "Accept-Encoding": "gzip", **conditions}
    if url.userinfo:
        # As a header it reaches no log, and httpx drops it at a redirect to another site.
        headers["Authorization"] = f"Basic {b64encode(f'{url.username}:{url.password}'.encode()).decode()}"
    client = httpx.AsyncClient(transport=PublicTransport() if public_only else None, timeout=_SILENCE_SECONDS)

    async def get() -> httpx.Response:
        async with client:
            request = client.build_request("GET", url.copy_with(userinfo=b""), headers=headers)
            # httpx would follow redirects itself, but reads the body of each, however long.
            for _ in range(MOST_REDIRECTS + 1):
                async with aclosing(await client.send(request, stream=True)) as response:
                    if response.next_request is None:
                        if not (conditions and response.status_code == httpx.codes.NOT_MODIFIED):
                            await _save(response, path, most_bytes(response))
                        return response
                    request = response.next_request
                if request.url.scheme not in ("http", "https") or (request.url.port or 0) > 0xFFFF:
                    raise httpx.InvalidURL("It is not a web address.")
        raise ServiceError(f"it redirects more than {MOST_REDIRECTS} times")

    try:
        return background.finish(get, Deadline(MOST_SECONDS))
    except UNREACHABLE as error:
        if "CERTIFICATE_VERIFY_FAILED" in str(error):
            raise ServiceError(
                "its certificate is not trusted, or the network wants you to sign in"
            ) from error
        raise ServiceError("it cannot be reached; check the address, the connection and any proxy") from error
    except (httpx.InvalidURL, UnicodeError) as error:
        raise ServiceError("it redirects to something that is not a web address") from error
    except (httpx.RequestError, zlib.error) as error:
        raise ServiceError("its reply stalled, broke off or was garbled") from error
    except OutOfTimeError as error:
        raise ServiceError(f"it took more than {MOST_SECONDS} seconds, the limit") from error


async def _save(response: httpx.Response, path: Path, most_bytes: int) -> None:
    if (status := response.status_code) != httpx.codes.OK:
        cause = next((text for codes, text in _STATUSES.items() if status in codes), "its site sent no file")
        raise ServiceError(f"{cause} (HTTP {status})")
    too_large = ServiceError(f"it is larger than {most_bytes / 1e6:g} MB, the limit")
    length = response.headers.get("Content-Length", "")
    if re.fullmatch(r"\d{1,30}", length) and int(length) > most_bytes:
        raise too_large
    with path.open("wb") as file:
        async for piece in _unpacked(response):
            if max(file.tell() + len(piece), response.num_bytes_downloaded) > most_bytes:
                raise too_large
            file.write(piece)


async def _unpacked(response: httpx.Response) -> AsyncIterator[bytes]:
    """Yields the body in small pieces. httpx unpacks all that has come at once, which can fill memory."""
    coding = response.headers.get("Content-Encoding", "").lower()
    if coding not in ("gzip", "x-gzip", "deflate"):
        # Some servers put a charset here.
        if re.search("br|zstd|gzip|deflate|compress", coding):
            raise ServiceError("it is compressed in a way that was not asked for")
        async for piece in response.aiter_raw():
            yield piece
        return
    start = partial(zlib.decompressobj, 32 + zlib.MAX_WBITS)
    unpacker = start()
    async for packed in response.aiter_raw():
        while packed:
            unpacker = start() if unpacker.eof else unpacker
            yield unpacker.decompress(packed, _PIECE_BYTES)
            packed = unpacker.unused_data if unpacker.eof else unpacker.unconsumed_tail
    yield unpacker.flush()
    if not unpacker.eof:
        raise zlib.error("The stream is cut short.")

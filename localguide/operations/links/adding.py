"""Adding a guide from its address, and bringing such guides up to date."""

import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import httpx

from localguide.errors import InputError, LocalGuideError, SetupError
from localguide.library.index.changed_files import describe_fault
from localguide.operations.guide_files import changing, own_folder
from localguide.operations.links.documents import fetch_document
from localguide.operations.links.fetched import Fetched
from localguide.operations.links.saved import SavedLink, free_path, save, saved_links
from localguide.operations.links.youtube import fetch_video
from localguide.providers.addresses import web_address, without_password
from localguide.settings.options import Settings
from localguide.support.youtube_links import is_youtube, video_id, watch_address


@dataclass(frozen=True)
class Outcome:
    """What became of one address."""

    state: Literal["Added", "Updated", "Unchanged", "Not added", "Kept as it was"]
    address: str
    location: str = ""
    """The guide's path within the city's folder."""
    problem: str = ""

    def __str__(self) -> str:
        subject = f"{self.location}, from {self.address}" if self.location else self.address
        return f"{self.state}: {subject}" + (f": {self.problem.rstrip('.')}." if self.problem else "")


def add_link(settings: Settings, written: str, *, public_only: bool) -> Outcome:
    """Saves what is at an address as a guide, or updates the guide that came from it. It does not index.

    With `public_only`, an address on this machine or its network is refused.
    """
    _check_online(settings)
    url = _parsed(written)
    return _update(settings, url, _held(settings.guides_folder, url), public_only)


def refresh_links(settings: Settings, *, public_only: bool) -> Iterator[Outcome]:
    """Updates each guide that was saved from an address."""
    _check_online(settings)
    for link in saved_links(settings.guides_folder):
        if link.was_fetched:
            yield _update(settings, _parsed(link.address), link, public_only)


def _fetch(
    settings: Settings, url: httpx.URL, folder: Path, held: SavedLink | None, public_only: bool
) -> Fetched | None:
    """Gets an address in the way that suits it. Returns None where `held` is up to date."""
    if is_youtube(str(url)):
        return fetch_video(str(url), folder, held, settings.speech_model)
    return fetch_document(url, folder, held, public_only)


def _update(settings: Settings, url: httpx.URL, held: SavedLink | None, public_only: bool) -> Outcome:
    address = without_password(str(url))
    location = held.location if held else ""
    try:
        if held:
            held.check_replaceable()
        with tempfile.TemporaryDirectory() as temporary:
            fetched = _fetch(settings, url, Path(temporary), held, public_only)
            if fetched is None or (held and held.has_content_of(fetched.path)):
                return Outcome("Unchanged", address, location)
            return _store(settings, fetched, url, location)
    except Exception as error:  # One faulty file must not keep the others from being refreshed.
        cause = str(error) if isinstance(error, LocalGuideError) else describe_fault(error)
        return Outcome("Kept as it was" if held else "Not added", address, location, cause)


def _store(settings: Settings, fetched: Fetched, url: httpx.URL, location: str) -> Outcome:
    address = without_password(str(url))
    with changing(settings):
        city = own_folder(settings)
        # The folder may have changed during the download.
        if held := _held(city, url, location):
            held.check_replaceable()
            if held.path.suffix != fetched.path.suffix:
                raise InputError(f"it is now a {fetched.path.suffix} file; remove the guide and add it again")
        elif location:
            raise InputError("the guide was moved or removed meanwhile")
        path = held.path if held else free_path(city, fetched)
        save(fetched, address, path)
    return Outcome("Updated" if held else "Added", address, path.relative_to(city).as_posix())


def _held(city: Path, url: httpx.URL, location: str = "") -> SavedLink | None:
    same = (it for it in saved_links(city) if _identity(_parsed(it.address)) == _identity(url))
    return next((it for it in same if location in ("", it.location)), None)


def _identity(url: httpx.URL) -> tuple[object, ...]:
    """Returns what two spellings of one address have in common."""
    url = httpx.URL(without_password(str(url)))
    return url.host.removeprefix("www."), url.port, url.path.rstrip("/"), sorted(url.params.multi_items())


def _parsed(written: str) -> httpx.URL:
    written = written.strip()
    # An address bar leaves the scheme out.
    is_bare = "://" not in written and "." in written.partition("/")[0].strip(".")
    if not (address := web_address(f"https://{written}" if is_bare else written)):
        raise InputError("That is not a web address. Write it like https://example.org/visit.")
    if video := video_id(address):
        return httpx.URL(watch_address(video))
    return httpx.URL(address).copy_with(fragment=None)


def _check_online(settings: Settings) -> None:
    if settings.web_policy == "off":
        raise SetupError(
            "add needs the network. Run it without --offline, LOCALGUIDE_OFFLINE or LOCALGUIDE_WEB=off."
        )

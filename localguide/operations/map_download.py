"""Getting a city's OpenStreetMap extract: BBBike's of the city, else Geofabrik's of its region."""

import hashlib
import json
import re
import shutil
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from urllib.parse import urlsplit

import osmium
import shapely
import yaml
from anyascii import anyascii
from filelock import FileLock, Timeout
from shapely.errors import ShapelyError

from localguide.errors import InputError, ServiceError, SetupError
from localguide.library.city import read_city
from localguide.maps.features import Position
from localguide.operations import Say
from localguide.operations.guide_files import own_folder
from localguide.operations.wikivoyage.fetch import slug, title_to_fetch
from localguide.providers.deadline import Deadline
from localguide.providers.downloads import Download
from localguide.providers.faults import NOT_THE_SERVICE, NothingFoundError
from localguide.providers.live.services import Live
from localguide.settings.files import as_yaml
from localguide.settings.options import Settings
from localguide.support.atomic import sync_folder, write_atomically
from localguide.support.bounded_yaml import load_yaml

MAP_FILE = "openstreetmap.osm.pbf"
MOST_MAP_BYTES, _MOST_INDEX_BYTES = 2_000_000_000, 50_000_000
_BBBIKE, _GEOFABRIK = "https://download.bbbike.org", "https://download.geofabrik.de"
_GEOCODING_SECONDS = 20

Progress = Callable[[str, int, int], None]


def fetch_map(settings: Settings, city: str, say: Say, progress: Progress) -> Path:
    """Downloads the extract into the city's folder, and returns it. An earlier one stays till then."""
    city = title_to_fetch(settings, city)
    folder = _folder(settings, city)
    if other := next((it for it in folder.glob("*.osm.pbf") if it.name != MAP_FILE), None):
        raise SetupError(f"{other} is this city's map already. Move it out of the folder to fetch another.")
    centre = _centre(settings, folder, city, say)
    staging = folder / ".map-download"
    staging.mkdir(exist_ok=True)
    try:
        with FileLock(staging / "lock", timeout=0):
            sources = _Sources(settings, staging, centre, say, progress)
            (sources.of_city(city) or sources.of_region()).replace(folder / MAP_FILE)
    except Timeout as error:
        raise SetupError(f"Another fetch is writing to {folder}. Wait for it to end.") from error
    sync_folder(folder)
    shutil.rmtree(staging, ignore_errors=True)
    return folder / MAP_FILE


def _folder(settings: Settings, city: str) -> Path:
    if settings.guides:
        folder = settings.guides.expanduser().resolve()
        return own_folder(settings) if folder.exists() else folder
    known = next((name for name in settings.folders.cities() if slug(name) == slug(city)), None)
    if known:
        return own_folder(settings.model_copy(update={"city": known}))
    return settings.folders.guides / slug(city)


def _centre(settings: Settings, folder: Path, city: str, say: Say) -> Position:
    """Returns the city's position, after adding to city.yaml what it lacks."""
    held = read_city(folder)
    details: dict[str, object] = {"name": re.sub(r" \(.*\)$", "", city)}
    if held.latitude is not None and held.longitude is not None:
        centre = Position(held.latitude, held.longitude)
    elif held.model_fields_set & {"latitude", "longitude"}:
        raise SetupError(f"Mend {folder / 'city.yaml'}: give both latitude and longitude, or neither.")
    else:
        with closing(Live(settings)) as live:
            found = live.locate(city, "en", Deadline(_GEOCODING_SECONDS))
        if not found:
            raise InputError(
                f"No place called {city!r} was found. Check its spelling, "
                f"or write its latitude and longitude in {folder / 'city.yaml'}."
            )
        centre = Position(found.latitude, found.longitude)
        details |= {"latitude": found.latitude, "longitude": found.longitude, "timezone": found.timezone}
        say(
            f"Found {', '.join(filter(None, [found.name, found.country]))} at {found.latitude}, "
            f"{found.longitude}. If that is a namesake, correct {folder / 'city.yaml'} and fetch again."
        )
    _add_missing(folder / "city.yaml", details, say)
    return centre


def _add_missing(path: Path, details: dict[str, object], say: Say) -> None:
    """Appends the keys that a YAML file lacks, so that its own lines and comments stay as they are."""
    written = path.read_bytes() if path.exists() else as_yaml({"version": 1})
    held = load_yaml(written) or {}
    if not (missing := {key: value for key, value in details.items() if key not in held}):
        return
    extended = written + (b"" if written.endswith(b"\n") else b"\n") + as_yaml(missing)
    with suppress(yaml.YAMLError):
        if load_yaml(extended) == held | missing:
            write_atomically(path, extended)
            return
    say(f"{path} is written in a form that cannot be added to. Add this yourself: {json.dumps(missing)}")


class _Sources:
    def __init__(
        self, settings: Settings, staging: Path, centre: Position, say: Say, progress: Progress
    ) -> None:
        self._settings, self._staging, self._centre = settings, staging, centre
        self._say, self._progress = say, progress

    def of_city(self, city: str) -> Path | None:
        """Returns BBBike's extract, where it has one of that name round the centre."""
        name = "".join(word[0].upper() + word[1:] for word in re.findall("[A-Za-z0-9]+", anyascii(city)))
        address = self._settings.address_of("bbbike", _BBBIKE)
        download = self._download(f"{address}/osm/bbbike/{name}/{name}.osm.pbf", MOST_MAP_BYTES)
        try:
            if self._holds_centre(self._extract(download, "BBBike")):
                return download.path
            self._say(f"BBBike's {name} does not hold the position in city.yaml.")
            download.discard()
        except NothingFoundError:
            self._say(f"BBBike has no map of {city}.")
        except ServiceError as error:
            # A region is many times larger than what is left of this one.
            if download.size:
                raise
            self._say(str(error))
        return None

    def of_region(self) -> Path:
        """Returns Geofabrik's extract of the smallest region that holds the centre."""
        address = self._settings.address_of("geofabrik", _GEOFABRIK)
        index = self._download(f"{address}/index-v1.json", _MOST_INDEX_BYTES)
        index.run(self._say, lambda *_: None)
        centre = shapely.Point(self._centre.longitude, self._centre.latitude)
        try:
            regions = [
                (shape.area, str(it["properties"]["name"]), urlsplit(it["properties"]["urls"]["pbf"]).path)
                for it in json.loads(index.path.read_bytes())["features"]
                if it["geometry"] and (shape := shapely.geometry.shape(it["geometry"])).intersects(centre)
            ]
        except (ValueError, LookupError, TypeError, AttributeError, ShapelyError) as error:
            raise ServiceError(f"Geofabrik sent something other than its index. {NOT_THE_SERVICE}") from error
        finally:
            index.discard()
        if not regions:
            raise InputError("No region of Geofabrik holds the city. Check the position in its city.yaml.")
        _, name, path = min(regions)
        self._say(
            f"Geofabrik's smallest region round it is {name[:80]}. The index keeps only the city's part."
        )
        return self._extract(self._download(f"{address}/{path.lstrip('/')}", MOST_MAP_BYTES), "Geofabrik")

    def _download(self, url: str, most_bytes: int) -> Download:
        path = self._staging / f"{hashlib.sha256(url.encode()).hexdigest()[:16]}.partial"
        return Download(url, path, most_bytes, self._settings.own_contact)

    def _extract(self, download: Download, source: str) -> Path:
        label = f"Downloading from {source}, in kB"
        download.run(self._say, lambda done, total: self._progress(label, done // 1000, total // 1000))
        try:
            _bounds(download.path)
        except RuntimeError as error:
            download.discard()
            raise ServiceError(f"{source} sent something other than a map. {NOT_THE_SERVICE}") from error
        return download.path

    def _holds_centre(self, extract: Path) -> bool:
        box = _bounds(extract)
        return not box.valid() or box.contains(
            osmium.osm.Location(self._centre.longitude, self._centre.latitude)
        )


def _bounds(extract: Path) -> osmium.osm.Box:
    """Returns what the header says that a PBF file covers. Any other file raises `RuntimeError`."""
    with osmium.io.Reader(osmium.io.File(str(extract), "pbf"), osmium.osm.osm_entity_bits.NOTHING) as reader:
        return reader.header().box()

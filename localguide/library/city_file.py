"""A city's `city.yaml`, followed while a server runs."""

import logging
import threading
from pathlib import Path

from localguide.errors import SetupError
from localguide.library.city import City, read_city
from localguide.library.stamps import stamp_of

log = logging.getLogger(__name__)


class CityFile:
    """Raises `SetupError` for a file that is broken from the start."""

    def __init__(self, guides: Path) -> None:
        self._guides, self._path = guides, guides / "city.yaml"
        self._lock = threading.Lock()
        self._stamp = stamp_of(self._path)
        self._city = read_city(guides)

    def city(self) -> City:
        """The last good one, while the file is broken or its folder is away."""
        with self._lock:
            stamp = stamp_of(self._path)
            if stamp != self._stamp and (stamp or self._guides.is_dir()):
                self._stamp = stamp
                try:
                    self._city = read_city(self._guides)
                # YAML raises the second for a date that does not exist.
                except (SetupError, ValueError) as error:
                    log.warning("The city stays as it was before %s changed. %s", self._path.name, error)
            return self._city

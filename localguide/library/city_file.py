"""A city's `city.yaml`, followed while a server runs."""

import logging
import threading
from collections.abc import Callable
from pathlib import Path

from localguide.errors import SetupError
from localguide.library.city import City, read_city
from localguide.library.index.signatures import signature_of

log = logging.getLogger(__name__)


class CityFile:
    """Raises `SetupError` for a file that is broken from the start."""

    def __init__(self, find_guides: Callable[[], Path]) -> None:
        self._find_guides = find_guides
        self._lock = threading.Lock()
        guides = find_guides()
        self._signature = signature_of(guides / "city.yaml")
        self._city = read_city(guides)

    def city(self) -> City:
        """The last good one, while the file is broken or its folder is away."""
        with self._lock:
            guides = self._find_guides()
            signature = signature_of(guides / "city.yaml")
            if signature != self._signature and (signature or guides.is_dir()):
                self._signature = signature
                try:
                    self._city = read_city(guides)
                # YAML raises the second for a date that does not exist.
                except (SetupError, ValueError) as error:
                    log.warning("The city stays as it was before city.yaml changed. %s", error)
            return self._city

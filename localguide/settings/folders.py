"""Where things are kept, in a checkout and when installed."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from platformdirs import user_data_path

_PACKAGE = Path(__file__).resolve().parent.parent


@dataclass(frozen=True)
class Folders:
    """The folders of what is shipped, of state, of guides and of indexes."""

    shipped: Path
    """Holds the `models.yaml` and `guides/` that come with the package."""
    state: Path
    guides: Path
    """The user's own cities, a folder each."""
    index: Path

    @classmethod
    def find(cls, home: Path | None) -> "Folders":
        in_checkout = not (_PACKAGE / "shipped").is_dir()
        shipped = _PACKAGE.parent if in_checkout else _PACKAGE / "shipped"
        if in_checkout and home is None:
            return cls(shipped, shipped / ".localguide", shipped / "guides", shipped / "index")
        home = home or user_data_path("localguide", appauthor=False)
        return cls(shipped, home, home / "guides", home / "index")

    def cities(self) -> dict[str, Path]:
        """Returns each city's folder by name. The user's own hides a shipped one of the same name."""
        return _cities_in(self.shipped / "guides") | _cities_in(self.guides)

    def own_copy(self, city: Path) -> Path:
        """Returns the user's folder that has come to hide a shipped city, or else the city as it is."""
        own = self.guides / city.name
        return own.resolve() if city.parent == self.shipped / "guides" and own.is_dir() else city

    @property
    def first_city_file(self) -> Path:
        """The file that names the city of the first pack on a machine that had none of its own."""
        return self.state / "city.txt"

    @cached_property
    def usual_cities(self) -> list[str]:
        """Which city to take where none is named, best first. Read once, so a server stays in its city."""
        markers = self.first_city_file, self.shipped / "guides" / "default.txt"
        return [marker.read_text("utf-8").strip() for marker in markers if marker.exists()]


def _cities_in(folder: Path) -> dict[str, Path]:
    return {path.name: path for path in sorted(folder.glob("[!.]*")) if path.is_dir()}

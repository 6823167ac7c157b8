"""What `city.yaml` says about a folder of guides."""

from datetime import date, datetime
from pathlib import Path
from typing import Literal
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from pydantic import Field, field_validator

from localguide.settings.files import Strict, read_yaml


class City(Strict):
    version: Literal[1] = 1
    name: str = ""
    latitude: float | None = Field(None, ge=-90, le=90)
    longitude: float | None = Field(None, ge=-180, le=180)
    timezone: str | None = None
    currency: str | None = None
    emergency: str | None = Field(None, pattern=r"^\+?\d[\d /-]{0,30}$", coerce_numbers_to_str=True)

    @field_validator("timezone")
    @classmethod
    def _known_zone(cls, name: str | None) -> str | None:
        try:
            return None if name is None else ZoneInfo(name.strip()).key
        except (ZoneInfoNotFoundError, ValueError, OSError):
            raise ValueError("write a time zone's IANA name, such as Europe/Paris") from None

    @field_validator("currency")
    @classmethod
    def _three_letters(cls, written: str | None) -> str | None:
        if written is None:
            return None
        code = written.strip()
        if not (len(code) == 3 and code.isascii() and code.isalpha()):
            raise ValueError("write a currency's three-letter code, such as EUR")
        return code.upper()

    def today(self) -> date:
        return datetime.now(ZoneInfo(self.timezone) if self.timezone else None).date()


def read_city(guides: Path) -> City:
    path = guides / "city.yaml"
    city = read_yaml(path, City) if path.exists() else City()
    return city if city.name else city.model_copy(update={"name": guides.name.replace("-", " ").title()})

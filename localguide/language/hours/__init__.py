"""Opening hours and lengths of visit, read from the guides' words."""

from localguide.language.durations import minutes_to_allow
from localguide.language.hours.opening import Opening, opening_on

__all__ = ["Opening", "minutes_to_allow", "opening_on"]

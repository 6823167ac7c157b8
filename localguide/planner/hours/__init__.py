"""Opening hours and lengths of visit, read from the guides' words."""

from localguide.planner.hours.durations import minutes_to_allow
from localguide.planner.hours.opening import Opening, opening_on

__all__ = ["Opening", "minutes_to_allow", "opening_on"]

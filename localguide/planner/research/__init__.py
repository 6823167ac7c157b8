"""A place's facts, each in its source's own words."""

from localguide.planner.research.filling import visitor_facts
from localguide.planner.research.graph import research
from localguide.planner.research.schema import check_schema

__all__ = ["check_schema", "research", "visitor_facts"]

"""What a visitor wants of a plan, the changes to that, and the reading of both from their words."""

from localguide.planner.wishes.wishes import Wishes

__all__ = ["Wishes"]

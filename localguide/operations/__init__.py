"""What an operator does."""

from collections.abc import Callable

Say = Callable[[str], None]
"""Tells the operator a line of progress."""

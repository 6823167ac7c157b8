"""The graphs that research a place and plan a day."""

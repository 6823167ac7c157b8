"""A city's stored index, and keeping it up to date with the guides."""

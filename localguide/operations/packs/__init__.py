"""Packs: a city in one file, for a machine with no connection."""

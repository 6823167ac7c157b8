"""Guides that come from a web address."""

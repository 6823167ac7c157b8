"""Turning a visitor's message into a typed request."""

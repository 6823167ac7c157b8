"""The routes for other programs."""

"""Chat models, and keeping their server running."""

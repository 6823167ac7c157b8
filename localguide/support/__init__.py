"""General-purpose helpers that know nothing of guides or models."""

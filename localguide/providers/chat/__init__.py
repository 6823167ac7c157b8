"""Model servers: their protocols, and keeping them running."""

"""Which requests the server accepts, and how many."""

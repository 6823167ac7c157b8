"""Opening hours, read from the guides' words: `tokens`, `ranges`, `clauses`, `rules` and then `opening`."""

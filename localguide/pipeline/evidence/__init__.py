"""From a question to the guides' words that answer it: search, rank, weigh and quote."""

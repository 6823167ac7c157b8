"""Outside services: weather, exchange rates, papers and web search."""

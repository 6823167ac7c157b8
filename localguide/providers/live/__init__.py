"""Outside services: weather, exchange rates and web search."""

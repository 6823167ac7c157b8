"""Reading a city's table of places, and the listings of fetched guides."""

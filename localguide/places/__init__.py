"""A city's places in text: their names, their kinds, and what the guides say of each."""

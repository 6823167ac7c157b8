"""`localguide fetch`: a city's guides from Wikivoyage."""

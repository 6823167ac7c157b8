"""A plan to take away: as text, a calendar, a map's waypoints, a page to print, or a QR code."""

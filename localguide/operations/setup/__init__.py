"""`localguide setup` and `localguide doctor`."""

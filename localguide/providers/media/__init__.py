"""Speech and photographs as text."""

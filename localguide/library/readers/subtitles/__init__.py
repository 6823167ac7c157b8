"""Subtitles, from their cues to whole sentences."""

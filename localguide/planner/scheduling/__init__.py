"""Choosing places for a plan, and arranging them into days."""

"""Sketch maps in SVG."""

"""Embedders, rerankers and the other small models."""

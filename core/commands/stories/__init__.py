"""Choosing, starting, saving and exporting a story."""

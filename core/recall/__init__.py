"""Finds the old story, facts and lore that bear on an action. Pure: the store keeps the index."""

from core.recall.records import Hit, Kind, Passage, Vector, Viewer
from core.recall.splitting import passages
from core.recall.terms import mentions

__all__ = ["Hit", "Kind", "Passage", "Vector", "Viewer", "mentions", "passages"]

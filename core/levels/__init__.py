"""Characters who have a class: making one, and its growth. All of it is pure."""

from core.levels.making import whole_sheet

__all__ = ["whole_sheet"]

"""Characters who have a class: making one, and its growth. All of it is pure."""

from core.levels.experience import Award, award
from core.levels.fitting import fitted
from core.levels.making import whole_sheet
from core.levels.rising import level_up

__all__ = ["Award", "award", "fitted", "level_up", "whole_sheet"]

"""Dice notation: rolls, their descriptions and their exact odds. Every "no" is a `Refusal`."""

from core.dice.chances import Odds, odds
from core.dice.describing import chart, describe, describe_all, describe_odds, percent
from core.dice.reading import Values
from core.dice.rolling import inline, roll, roll_one, validate
from core.dice.throwing import Die, Roll, Rolls

__all__ = [
    "Die",
    "Odds",
    "Roll",
    "Rolls",
    "Values",
    "chart",
    "describe",
    "describe_all",
    "describe_odds",
    "inline",
    "odds",
    "percent",
    "roll",
    "roll_one",
    "validate",
]

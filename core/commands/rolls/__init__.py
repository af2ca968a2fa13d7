"""Dice, checks and rules, with or without a game."""

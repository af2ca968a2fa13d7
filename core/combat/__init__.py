"""Fights, for any rule system. All of it is pure, and every "no" is a `Refusal`."""

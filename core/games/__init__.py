"""A game from start to end: seats, rewinding, exports, and forgetting a person."""

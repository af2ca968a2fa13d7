"""A person's characters: making them, their sheets, levels, rests and things."""

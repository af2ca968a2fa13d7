"""Who sits at a game, and as which character."""

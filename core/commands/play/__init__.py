"""What players and the keeper do while a game runs."""

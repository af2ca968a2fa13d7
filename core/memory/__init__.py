"""What a game remembers: writing it, folding it and reading it back."""

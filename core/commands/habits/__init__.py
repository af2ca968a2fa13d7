"""What the users of other dice bots type: done here, or answered with our way to do it."""

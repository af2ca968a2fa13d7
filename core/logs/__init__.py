"""Session logs once they are recorded: exporting, amending and expiring them."""

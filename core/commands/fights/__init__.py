"""`/fight`, `/attack` and `/cast`, at a table with a human game master or in a story."""

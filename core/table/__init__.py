"""One chat: its transaction, its replies, and who may use the model there."""

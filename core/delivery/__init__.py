"""Takes messages to the platforms: whole from the outbox, and as drafts while they are written."""

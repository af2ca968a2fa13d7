"""The running process: its start and stop, and its health."""

"""Work that runs beside the inputs: waking tables, background tasks, and recovery."""

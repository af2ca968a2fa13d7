"""Only so that `python -m talekeeper` runs. The program is in `bot`."""

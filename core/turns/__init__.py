"""The life of a turn. `machine` has its phases, and `runner` takes it through them."""

"""The model's roles, the code that checks them, and the referee that needs no model."""

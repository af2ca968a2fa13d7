"""What admins and operators set, and forgetting a person."""

"""A stage being played."""

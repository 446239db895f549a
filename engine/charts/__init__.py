"""What Explore has found out about many positions of one game."""

"""A board of squares with one piece on it: the queen, a knight, or any piece that was invented."""

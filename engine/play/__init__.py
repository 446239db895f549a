"""Two players at a game: turns, opponents, hints and review."""

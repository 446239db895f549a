"""The editor of an invented game's moves, which the game form loads when it is first opened."""

"""Entering a move by the board, the buttons or the keys."""

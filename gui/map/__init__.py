"""The map of a game's traps: painters for the screen, exports and paper, and one widget."""

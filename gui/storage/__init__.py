"""What outlives the window: saved games, the autosave, settings and progress."""

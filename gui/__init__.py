"""The window. Nothing here is public, and nothing here knows a rule of any game."""

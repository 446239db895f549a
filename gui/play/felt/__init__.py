"""The green table on which a game is played, and what lies on it."""

"""Free practice: exercises in any game, level by level."""

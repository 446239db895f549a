"""Generated exercises: how hard they get, how they are checked, and how far a pupil has come."""

"""Each picture as a board on paper, for real counters."""

"""Sets of takes, and what the games share in which a move takes a number of stones from one pile."""

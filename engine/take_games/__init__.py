"""What the families share in which a move takes a number of stones from one pile."""

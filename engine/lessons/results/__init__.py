"""What pupils hand in, and the table that a teacher makes of it."""

"""The drawings of rows and rings: skittles, and the daisy."""

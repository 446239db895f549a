"""Print a worksheet."""

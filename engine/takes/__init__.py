"""Sets of takes: listed, in ranges, or endless."""

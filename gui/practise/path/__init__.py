"""The map of the path or of a lesson, and how each ends."""

"""Whole regions of positions at once: the sheets that Explore shows, and tests of typed rules."""

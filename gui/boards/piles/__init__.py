"""Drawings that can show any game of piles: stones, a strip, the hundred square and the number line."""

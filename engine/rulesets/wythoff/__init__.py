"""Wythoff's game: take any number from one of two piles, or the same number from both."""

"""Answers to one position, or to a file of them."""

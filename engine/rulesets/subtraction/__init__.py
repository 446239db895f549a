"""Subtraction games: a move takes one of a fixed set of numbers from one pile."""

"""Solve a list of games: a file of queries for the chosen game."""

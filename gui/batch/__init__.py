"""Answer many: a file of queries for the chosen game."""

"""Handing in, and the table of a class."""

"""Choosing a game and its players."""

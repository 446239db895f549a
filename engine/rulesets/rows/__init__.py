"""Rows and rings: a move takes neighbours from anywhere, and the gap that it leaves stays."""

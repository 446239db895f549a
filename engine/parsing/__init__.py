"""Readers of typed text and files, shared by the window and the command line."""

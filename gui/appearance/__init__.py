"""Colours, type and language."""

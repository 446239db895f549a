"""Positions for stages and worksheets, their levels, and how far a pupil has come in free practice."""

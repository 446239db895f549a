"""Nim values: from a formula, a proved period or a table."""

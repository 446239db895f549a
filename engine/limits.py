"""Limits on input. Anything past one is refused before work starts."""

MAX_NUMBER = 10**100
MAX_INTERMEDIATE = 10**200
MAX_LISTED_TAKES = 1_000
MAX_NESTING = 50
MAX_TEXT_LENGTH = 200_000
MAX_PILES_ON_BOARD = 8

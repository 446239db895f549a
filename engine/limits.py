"""Limits on input. Anything past one is refused before work starts."""

MAX_NUMBER = 10**100
MAX_INTERMEDIATE = 10**200
MAX_LISTED_TAKES = 1_000
MAX_NESTING = 50
MAX_TEXT_LENGTH = 200_000
MAX_RULE_LENGTH = 2_000
MAX_PILES_ON_BOARD = 8
MAX_FILE_BYTES = 64 * 2**20
MAX_FILE_LINES = 5_000_000
MAX_QUERIES = 2_000_000

# Limits on computing. A question past them is fair, and its answer is "not known".
MAX_TABLE = 10**7
MAX_ENDLESS_NIM_TABLE = 10**6
MAX_PERIOD_SEARCH = 12 * 10**6
MAX_CHECKED_POSITIONS = 2 * 10**8
MAX_CHECKED_GAMES = 100_000

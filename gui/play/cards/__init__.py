"""The cards that open beside the board: the moves, the reason, and work in progress."""

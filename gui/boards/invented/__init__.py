"""The piles of an invented game, which may shrink, grow, pass stones on and split."""

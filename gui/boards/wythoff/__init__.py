"""The drawings of Wythoff's game: the queen's board, and two plates of biscuits."""

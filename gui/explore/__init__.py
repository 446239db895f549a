"""The Explore tab: the losing positions of any game, on a grid."""

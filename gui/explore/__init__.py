"""The Explore tab: the traps of any game, on the map."""

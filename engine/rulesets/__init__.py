"""The families of games, and the catalogue of named ones."""

"""What every game is made of, and the protocols that each family of games fulfils."""

"""Takes that depend on the size of the pile, such as its divisors or at most half of it."""

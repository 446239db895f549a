"""The one reader of typed rules. `parsing.claims` is the way in for a rule about losing positions."""

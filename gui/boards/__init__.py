"""Pictures of a position, and the widgets that show them."""

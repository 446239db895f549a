"""What any family's solver may use."""

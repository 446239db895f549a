"""What users store and hand on. Every version of a format opens for good."""

"""Start-up, and what happens after an unexpected error."""

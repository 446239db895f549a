"""The laststone-cli command."""

"""The words and numbering of each picture."""

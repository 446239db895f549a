"""The artwork of the table: painting only, with no widgets, text or rules."""

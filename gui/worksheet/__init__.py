"""Paper: worksheets, play boards and recording sheets."""

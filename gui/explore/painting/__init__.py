"""From a snapshot to pixels, for the screen and for export."""

"""Set-up, builds and the checks on them. Start at `tasks.py`."""

"""Set-up, builds and the checks on them. Start at `tasks.py`."""

import io
import sys

# Here, so that it holds for every script: they print paths and Chinese, and a pipe on Windows is cp1252.
for _stream in (sys.stdout, sys.stderr):
    if isinstance(_stream, io.TextIOWrapper):
        _stream.reconfigure(encoding="utf-8", errors="backslashreplace")

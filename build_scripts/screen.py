"""A virtual X screen, for checks that need a real window."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager

from build_scripts.system_packages import program, provide

# Lower numbers are likely to belong to somebody's desktop.
_DISPLAYS = range(21, 100)


@contextmanager
def virtual_screen(*options: str) -> Iterator[str]:
    """Gives the value for DISPLAY."""
    provide([program("Xvfb", "xvfb")])
    for number in _DISPLAYS:
        command = ["Xvfb", f":{number}", "-displayfd", "1", "-screen", "0", "1600x1000x24", "-noreset"]
        with subprocess.Popen(
            [*command, *options], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        ) as server:
            try:
                # It answers once it is ready, and ends at once if the number is taken.
                if server.stdout and server.stdout.readline():
                    yield f":{number}"
                    return
            finally:
                server.terminate()
    raise SystemExit("Xvfb could not be started.")

"""Run every script here, or those named. Each gets a process of its own, so that none colours the next."""

import sys
from pathlib import Path

from build_scripts.project import run

everything = [file.stem for file in sorted(Path(__file__).parent.glob("[a-z]*.py")) if file.stem != "studio"]
for name in sys.argv[1:] or everything:
    run(sys.executable, "-m", f"build_scripts.pictures.{name}")

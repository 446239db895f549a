"""Where things are, and how the scripts run a command."""

import os
import runpy
import shlex
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SCRIPTS = ROOT / "build_scripts"
DIST = ROOT / "dist"
TOOLS = ROOT / ".tools"
"""Tools and half-made builds. Not `build/`, which holds the editable install."""
INSTALLERS = SCRIPTS / "installers"
ICONS = ROOT / "resources" / "icons"

VERSION: str = runpy.run_path(str(ROOT / "engine" / "core" / "version.py"))["VERSION"]


def run(*command: str | Path, cwd: Path = ROOT, env: Mapping[str, str] | None = None) -> None:
    """Show a command and run it. If it fails, so does the script."""
    words = [str(word) for word in command]
    print("+", shlex.join(words), flush=True)
    if status := subprocess.call(words, cwd=cwd, env=env):
        raise SystemExit(f"{Path(words[0]).name} failed with status {status}.")


def output_of(*command: str | Path, cwd: Path = ROOT, env: Mapping[str, str] | None = None) -> str:
    words = [str(word) for word in command]
    return subprocess.check_output(words, cwd=cwd, env=env, encoding="utf-8", errors="replace").strip()


def require(condition: object, what: str) -> None:
    if not condition:
        raise SystemExit(f"FAILED: {what}")
    print(f"ok: {what}", flush=True)


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def uv() -> str:
    """The uv that started this script."""
    return os.environ.get("UV", "uv")


def cache(name: str) -> Path:
    """For what is slow to make and the same for every checkout."""
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "laststone-build" / name

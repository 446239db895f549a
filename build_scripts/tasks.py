"""Run, test and build Last Stone with nothing but Python:  python3 build_scripts/tasks.py TASK [ARGUMENTS]

This gets uv into .tools/, and uv gets the versions in uv.lock into .venv/.
"""

import os
import signal
import subprocess
import sys
import venv
from importlib import invalidate_caches
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

if not (3, 11) <= sys.version_info[:2] <= (3, 14):
    raise SystemExit(f"Last Stone needs Python 3.11 to 3.14. This is {sys.version.split()[0]}.")

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from build_scripts.project import ROOT, TOOLS
from build_scripts.system_packages import FONTS, QT, WINDOW, Need, provide

UV_VERSION = "0.13.15"


class Task(NamedTuple):
    summary: str
    command: str
    needs: list[Need]
    for_users: bool = False
    """Runs in the caller's folder, so that file names mean what they say, and needs no developer's tools."""


TASKS = {
    "run": Task("open the window", "laststone", QT + WINDOW, for_users=True),
    "cli": Task("run laststone-cli", "laststone-cli", [], for_users=True),
    "test": Task("run the tests", "pytest --numprocesses=auto --maxprocesses=4 --dist=worksteal", QT + FONTS),
    "benchmark": Task("measure speed, as ratios", "pytest -o testpaths=tests/benchmarks", QT + FONTS),
    "lint": Task("check style, types, imports and the lock file", "python -m build_scripts.lint", []),
    "build": Task(
        "make this system's files to hand out", "python -m build_scripts.build", QT + WINDOW + FONTS
    ),
    "qt-source": Task(
        "fetch the LGPL libraries' source, to hand out too", "python -m build_scripts.qt_source", QT
    ),
    "translate": Task("update and compile the translations", "python -m build_scripts.translate", []),
    "pictures": Task("make the manual's pictures again", "python -m build_scripts.pictures", QT + FONTS),
    "wine": Task(
        "build the Windows files on Linux, and try them", "python -m build_scripts.wine", QT + FONTS
    ),
    "check-deb": Task(
        "try the .deb in a Debian with no Python (as root)",
        "python -m build_scripts.check_deb",
        QT + WINDOW + FONTS,
    ),
    "check-install": Task(
        "install from a wheel and from git, and self-test both", "python -m build_scripts.check_install", QT
    ),
}


def private_uv() -> Path:
    home = TOOLS / f"uv-{UV_VERSION}"
    programs, suffix = (home / "Scripts", ".exe") if os.name == "nt" else (home / "bin", "")
    uv = programs / f"uv{suffix}"
    if not uv.exists():
        # Debian and Ubuntu ship this part of Python separately.
        package = f"python3.{sys.version_info.minor}-venv"
        provide([Need("Python's ensurepip", _has_ensurepip, {"apt-get": package})])
        print(f"Getting uv {UV_VERSION} (first time only)", file=sys.stderr, flush=True)
        venv.create(home, clear=True, symlinks=os.name != "nt", with_pip=True)
        pip = [str(programs / f"python{suffix}"), "-m", "pip", "--quiet", "--disable-pip-version-check"]
        if subprocess.call([*pip, "install", "--only-binary=:all:", f"uv=={UV_VERSION}"]):
            raise SystemExit("uv could not be installed. The first run needs an internet connection.")
    return uv


def _has_ensurepip() -> bool:
    invalidate_caches()
    return find_spec("ensurepip") is not None


def usage() -> str:
    tasks = [f"  {name:<14} {task.summary}" for name, task in TASKS.items()]
    return "\n".join(["usage: python3 build_scripts/tasks.py TASK [ARGUMENTS]", "", *tasks])


def main(arguments: list[str]) -> int:
    if arguments in (["-h"], ["--help"]):
        print(usage())
        return 0
    if not arguments or arguments[0] not in TASKS:
        print(usage(), file=sys.stderr)
        return 2
    task = TASKS[arguments[0]]
    provide(task.needs)
    command = [str(private_uv()), "run", "--frozen", "--project", str(ROOT), "--python", sys.executable]
    command += ["--no-dev"] if task.for_users else []
    environment = {name: value for name, value in os.environ.items() if name != "VIRTUAL_ENV"}
    folder = None if task.for_users else ROOT
    child = subprocess.Popen([*command, *task.command.split(), *arguments[1:]], cwd=folder, env=environment)
    # Ctrl-C reaches the child too, which decides how to end.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: child.terminate())
    status = child.wait()
    # As a shell reports an ending by signal.
    return status if status >= 0 else 128 - status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

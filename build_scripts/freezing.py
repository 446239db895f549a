"""Runs the PyInstaller spec, and checks the folder that it makes."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from build_scripts.bundle_contents import is_allowed_qt
from build_scripts.project import DIST, SCRIPTS, TOOLS, VERSION, require

AWKWARD_NAME = "巴什 博弈 games"
AWKWARD_FOLDER = os.fsdecode(AWKWARD_NAME.encode())
"""The name in UTF-8, so that a locale with no Chinese can make it too."""
_NOBODY = 65534


def output_folder(system: str) -> Path:
    return DIST / system


def pyinstaller_arguments(system: str, spell: Callable[[Path], str] = str) -> list[str]:
    """For Python, with each path spelled as that Python needs it."""
    return [
        *("-P", "-m", "PyInstaller", "--noconfirm", "--clean", "--log-level=WARN"),
        f"--distpath={spell(output_folder(system))}",
        f"--workpath={spell(TOOLS / 'freezing' / system)}",
        spell(SCRIPTS / "laststone.spec"),
    ]


def check_contents(bundle: Path) -> None:
    places = [file.relative_to(bundle) for file in bundle.rglob("*") if not file.is_dir()]
    strangers = [str(place) for place in places if not is_allowed_qt(str(place))]
    require(not strangers, ": ".join(["the bundle holds only the allowed parts of Qt", *strangers]))
    names = {place.name for place in places}
    require({"LGPL-3.0.txt", "NumPy.txt", "cachetools.txt"} <= names, "the bundle holds the licence texts")


def check_runs(bundle: Path, programs: str = "") -> None:
    """Self-test a copy that is read-only and awkwardly named. `programs` is their folder in the bundle."""
    with TemporaryDirectory() as name:
        scratch = Path(name)
        copy, home = scratch / AWKWARD_FOLDER / bundle.name, scratch / "home"
        shutil.copytree(bundle, copy, symlinks=True)
        home.mkdir()
        scratch.chmod(0o755)
        home.chmod(0o777)
        before = sorted(copy.rglob("*"))
        for path in [copy, *before]:
            path.chmod(path.stat().st_mode & 0o555)
        print(_use(copy / programs / "laststone", "--self-test", home))
        version = _use(copy / programs / "laststone-cli", "--version", home)
        require(version == f"laststone-cli {VERSION}", f"both programs run, read-only, in “{AWKWARD_NAME}”")
        require(sorted(copy.rglob("*")) == before, "they write nothing beside themselves")
        require(not any(home.rglob("*[Ll]ast*[Ss]tone*")), "they leave the user's data alone")


def _use(program: Path, argument: str, home: Path) -> str:
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(("XDG_", "PYTHON"))}
    # Offscreen, Qt has no fonts on Windows.
    screen = {"QT_QPA_PLATFORM": "offscreen"} if sys.platform == "linux" else {}
    # Nothing is read-only to root.
    user = _NOBODY if sys.platform != "win32" and os.geteuid() == 0 else None
    result = subprocess.run(
        [program, argument],
        cwd=program.parent,
        env={**inherited, **screen, "HOME": str(home)},
        user=user,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=900,
    )
    if result.returncode:
        raise SystemExit(
            f"{result.stdout}{result.stderr}{program.name} ended with status {result.returncode}."
        )
    return result.stdout.strip()

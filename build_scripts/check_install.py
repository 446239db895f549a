"""Install the program outside the checkout, from a wheel and from a git URL, and use it there."""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from build_scripts.project import ROOT, VERSION, output_of, require, run, uv
from build_scripts.system_packages import program, provide


def build_wheel(folder: Path) -> Path:
    # By way of a source archive, so that nothing stale in build/ gets in.
    run(uv(), "build", "--quiet", "--python", sys.executable, "--out-dir", folder)
    return next(folder.glob("*.whl"))


def check_contents(wheel: Path) -> None:
    with ZipFile(wheel) as archive:
        held = set(archive.namelist())
    files = output_of("git", "ls-files", "engine", "gui", "resources").splitlines()
    missing = [file for file in files if f"laststone/{file}" not in held and not file.endswith(".ts")]
    require(not missing, ": ".join(["the wheel holds every module and resource", *missing]))


def check(requirement: str, home: Path) -> None:
    programs = home / ("Scripts" if os.name == "nt" else "bin")
    run(uv(), "venv", "--quiet", "--python", sys.executable, home, cwd=home.parent)
    run(uv(), "pip", "install", "--quiet", "--python", home, requirement, cwd=home.parent)
    run(programs / "laststone", "--self-test", cwd=home, env={**os.environ, "QT_QPA_PLATFORM": "offscreen"})
    reported = output_of(programs / "laststone-cli", "--version", cwd=home)
    require(reported == f"laststone-cli {VERSION}", f"laststone-cli runs from {requirement}")


def main() -> None:
    provide([program("git", "git")])
    with TemporaryDirectory() as name:
        folder = Path(name)
        wheel = build_wheel(folder)
        check_contents(wheel)
        check(str(wheel), folder / "from-wheel")
        check(f"git+{ROOT.as_uri()}@{output_of('git', 'rev-parse', 'HEAD')}", folder / "from-git")


if __name__ == "__main__":
    main()

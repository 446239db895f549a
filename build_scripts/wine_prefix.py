"""A private Wine prefix that holds Windows Python and the locked dependencies. Made once, then reused."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from build_scripts.check_install import build_wheel
from build_scripts.project import cache, emptied, output_of, run, uv
from build_scripts.system_packages import program, provide

PREFIX = cache("wine")
DRIVE = PREFIX / "drive_c"
_PYTHON = DRIVE / "python"
_PYTHON_VERSION = "3.11"
_PACKAGES = _PYTHON / "Lib" / "site-packages"
_SYSTEM = DRIVE / "windows" / "system32"
_ICU = 78


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


class Wine:
    def __init__(self, display: str) -> None:
        self.environment = {
            **{name: value for name, value in os.environ.items() if not name.startswith(("WINE", "PYTHON"))},
            "DISPLAY": display,
            # In another locale, Wine cannot name files in Chinese.
            "LC_ALL": "C.UTF-8",
            "WINEPREFIX": str(PREFIX),
            "WINEARCH": "win64",
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml=;winemenubuilder.exe,winedbg.exe=d;ucrtbase=n,b",
        }

    def start(self, *command: str | Path, **variables: str) -> subprocess.Popen[str]:
        # Windows Python fails to start under Wine when its output is a file, so it always gets a pipe.
        return subprocess.Popen(
            ["wine", *command],
            env=self.environment | variables,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )

    def attempt(self, *command: str | Path, **variables: str) -> tuple[int, str]:
        """The exit status and the output."""
        print("+ wine", *command, flush=True)
        process = self.start(*command, **variables)
        try:
            output = process.communicate(timeout=1200)[0]
        finally:
            process.kill()
        return process.returncode, output.strip()

    def run(self, *command: str | Path, **variables: str) -> str:
        status, output = self.attempt(*command, **variables)
        if status:
            raise SystemExit(f"{output}\n{command[0]} failed under Wine with status {status}.")
        return output

    def python(self, *arguments: str) -> str:
        # Only Python gets this search path, so a bundle that lacks one of its libraries fails here too.
        return self.run(_PYTHON / "python.exe", *arguments, WINEPATH=r"C:\python;C:\python\Library\bin")

    def wait_until_idle(self) -> None:
        subprocess.run(["wineserver", "--wait"], env=self.environment, check=True, timeout=120)

    def stop(self) -> None:
        """Ends the programs of this prefix only."""
        subprocess.run(["wineserver", "--kill"], env=self.environment, check=False)


def provide_tools() -> None:
    linker = program("x86_64-w64-mingw32-ld", "binutils-mingw-w64-x86-64")
    provide([program("wine", "wine"), program("makensis", "nsis"), program("xdotool", "xdotool"), linker])


def prepare(wine: Wine) -> None:
    """Bring the prefix up to date with the lock file and the source."""
    requirements = output_of(uv(), "export", "--frozen", "--no-emit-project", "--no-header")
    recipe = f"# Python {_PYTHON_VERSION}, ICU {_ICU}\n{requirements}"
    stamp = PREFIX / "made-from.txt"
    if not stamp.exists() or stamp.read_text(encoding="utf-8") != recipe:
        emptied(PREFIX)
        wine.run("wineboot", "--init")
        wine.run("winecfg", "-v", "win10")
        _from_conda_forge(f"python={_PYTHON_VERSION}", _PYTHON)
        # Windows sees this stray folder and the real Lib as one.
        shutil.rmtree(_PYTHON / "lib", ignore_errors=True)
        wanted = PREFIX / "requirements.txt"
        wanted.write_text(recipe, encoding="utf-8")
        _install("--requirement", wanted)
        _stand_in_for_windows_icu()
        wine.wait_until_idle()
        # Wine's own C runtime lacks functions that NumPy calls. This is the one that Windows has.
        shutil.copy(_PYTHON / "ucrtbase.dll", _SYSTEM)
        wanted.rename(stamp)
    with TemporaryDirectory() as folder:
        _install("--reinstall", build_wheel(Path(folder)))


def _install(*what: str | Path) -> None:
    target = ["--python-platform", "x86_64-pc-windows-msvc", "--python-version", _PYTHON_VERSION]
    options = ["--quiet", "--no-deps", "--link-mode", "copy", "--python", sys.executable]
    run(uv(), "pip", "install", *options, *target, "--target", _PACKAGES, *what)


def _from_conda_forge(package: str, folder: Path) -> None:
    if not shutil.which("micromamba"):
        raise SystemExit("Install micromamba, which fetches Windows Python from conda-forge.")
    source = ["--platform", "win-64", "--override-channels", "--channel", "conda-forge"]
    run("micromamba", "create", "--yes", "--quiet", *source, "--prefix", folder, package)


def _stand_in_for_windows_icu() -> None:
    """Qt uses the icuuc.dll of Windows, which Wine lacks. This forwards to ICU's, and is never shipped."""
    imports = output_of("x86_64-w64-mingw32-objdump", "-p", _PACKAGES / "PySide6" / "Qt6Core.dll")
    names = sorted(set(re.findall(r"\b(?:ucnv|UCNV)_\w+", imports)))
    with TemporaryDirectory() as folder:
        icu, exports = Path(folder) / "icu", Path(folder) / "icuuc.def"
        _from_conda_forge(f"icu={_ICU}", icu)
        for part in ("uc", "dt"):
            shutil.copy(icu / "Library" / "bin" / f"icu{part}{_ICU}.dll", _SYSTEM)
        forwards = [f"{name} = icuuc{_ICU}.{name}_{_ICU}" for name in names]
        exports.write_text("\n".join(["LIBRARY icuuc.dll", "EXPORTS", *forwards, ""]), encoding="ascii")
        run("x86_64-w64-mingw32-ld", "--shared", "-e", "0", "-o", _SYSTEM / "icuuc.dll", exports)

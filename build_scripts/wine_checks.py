"""What a recipient does with the Windows files, done under Wine."""

import shutil
import struct
import time
from pathlib import Path
from typing import NamedTuple

from build_scripts.clicked_game import Window, play_opening_game
from build_scripts.freezing import AWKWARD_FOLDER, AWKWARD_NAME
from build_scripts.project import DIST, VERSION, emptied, require
from build_scripts.windows import INSTALLER, PORTABLE
from build_scripts.wine_prefix import DRIVE, Wine

_KEYS = (
    r"Software\Classes\.laststone",
    r"Software\Classes\LastStone.Game\shell\open\command",
    r"Software\Microsoft\Windows\CurrentVersion\Uninstall\LastStone",
)
_SHORTCUT = "Microsoft/Windows/Start Menu/Programs/Last Stone.lnk"
_VERSION_KEY = r"HKLM\Software\Microsoft\Windows NT\CurrentVersion"
_WINDOWED_SUBSYSTEM = 2


def _app_data() -> Path:
    return next(DRIVE.glob("users/*/AppData/Local")).parent


def _user_data() -> Path:
    return _app_data() / "Roaming" / "Last Stone"


class Installation(NamedTuple):
    """Where the installer puts things, for one user or for everyone."""

    folder: Path
    shortcut: Path
    registry: str

    @property
    def keys(self) -> list[str]:
        return [rf"{self.registry}\{key}" for key in _KEYS]

    def parts_found(self, wine: Wine) -> list[bool]:
        registered = [wine.attempt("reg", "query", key)[0] == 0 for key in self.keys]
        return [self.folder.exists(), self.shortcut.exists(), *registered]

    def erase(self, wine: Wine) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)
        self.shortcut.unlink(missing_ok=True)
        for key in self.keys:
            wine.attempt("reg", "delete", key, "/f")


def for_one_user() -> Installation:
    return Installation(
        _app_data() / "Local/Programs/Last Stone", _app_data() / "Roaming" / _SHORTCUT, "HKCU"
    )


FOR_EVERYONE = Installation(DRIVE / "Program Files/Last Stone", DRIVE / "ProgramData" / _SHORTCUT, "HKLM")


def installed(name: str = "") -> Path:
    return for_one_user().folder / name


def _has_no_console(program: Path) -> bool:
    data = program.read_bytes()
    [header] = struct.unpack_from("<I", data, 0x3C)
    return struct.unpack_from("<H", data, header + 0x5C) == (_WINDOWED_SUBSYSTEM,)


def _installs_on(wine: Wine, version: str, build: str = "") -> bool:
    wine.run("winecfg", "-v", version)
    if build:
        for value in ("CurrentBuild", "CurrentBuildNumber"):
            wine.run("reg", "add", _VERSION_KEY, "/v", value, "/d", build, "/f")
    shutil.rmtree(installed(), ignore_errors=True)
    status, _ = wine.attempt(INSTALLER, "/S")
    require((status == 0) == installed().exists(), "the installer's exit status says whether it installed")
    return status == 0


def refuse_old_windows(wine: Wine) -> None:
    try:
        require(not _installs_on(wine, "win7"), "the installer refuses Windows 7")
        require(not _installs_on(wine, "win10", "17134"), "it refuses Windows 10 version 1803")
        require(_installs_on(wine, "win10", "17763"), "it accepts Windows 10 version 1809")
    finally:
        wine.run("winecfg", "-v", "win10")
    for_one_user().erase(wine)


def install(wine: Wine) -> None:
    FOR_EVERYONE.erase(wine)
    wine.run(INSTALLER, "/S")
    require(
        all(for_one_user().parts_found(wine)),
        "the installer adds Last Stone to the Start menu, and registers saved games and the uninstaller",
    )
    require(not any(FOR_EVERYONE.parts_found(wine)), "it does so for this user alone")
    require(_has_no_console(installed("laststone.exe")), "the program has no console window")


def self_test(wine: Wine) -> None:
    shutil.rmtree(_user_data(), ignore_errors=True)
    print(wine.run(installed("laststone.exe"), "--self-test"))
    require(not _user_data().exists(), "the installed program passes its self-test, and leaves no data")
    version = wine.run(installed("laststone-cli.exe"), "--version")
    require(version == f"laststone-cli {VERSION}", "the installed laststone-cli runs")


def play(wine: Wine) -> None:
    with wine.start(installed("laststone.exe")) as process:
        try:
            play_opening_game(wine.environment["DISPLAY"], DIST / "screenshots" / "windows")
            require(process.wait(60) == 0, "the program quits cleanly")
        finally:
            wine.stop()
    require(not (_user_data() / "errors.log").exists(), "no error was logged")


def install_again(wine: Wine) -> None:
    with wine.start(installed("laststone.exe")):
        try:
            time.sleep(3)
            require(wine.attempt(INSTALLER, "/S")[0], "the installer refuses to replace a running program")
        finally:
            wine.stop()
    left_over = installed("_internal/from-an-older-version.dll")
    left_over.touch()
    wine.run(INSTALLER, "/S")
    require(
        installed("laststone.exe").exists() and not left_over.exists(), "installing again replaces it whole"
    )


def uninstall(wine: Wine, installation: Installation) -> None:
    _user_data().mkdir(exist_ok=True)
    saved = _user_data() / "mine.laststone"
    saved.touch()
    wine.run(installation.folder / "uninstall.exe", "/S")
    # The uninstaller hands over to a copy of itself, and returns at once.
    wine.wait_until_idle()
    require(not any(installation.parts_found(wine)), "the uninstaller removes the program, shortcut and keys")
    require(saved.exists(), "it keeps the user's data")
    shutil.rmtree(_user_data())


def install_for_everyone(wine: Wine) -> None:
    """Silently, and over one user's copy."""
    wine.run(INSTALLER, "/S")
    _user_data().mkdir(exist_ok=True)
    saved = _user_data() / "mine.laststone"
    saved.touch()
    wine.run(INSTALLER, "/S", "/AllUsers")
    require(all(FOR_EVERYONE.parts_found(wine)), "/AllUsers installs for everyone, into Program Files")
    require(not any(for_one_user().parts_found(wine)), "it removes this user's own copy")
    require(saved.exists(), "it keeps the user's data")
    files = sorted(FOR_EVERYONE.folder.rglob("*"))
    wine.run(FOR_EVERYONE.folder / "laststone.exe", "--self-test")
    require(sorted(FOR_EVERYONE.folder.rglob("*")) == files, "the self-test passes, and writes nothing there")
    wine.run(INSTALLER, "/S")
    uninstall(wine, for_one_user())
    require(all(FOR_EVERYONE.parts_found(wine)), "removing one user's copy leaves everyone's")


def choose_everyone(wine: Wine) -> None:
    """In the installer's own window."""
    with wine.start(INSTALLER) as process:
        try:
            window = Window(wine.environment["DISPLAY"])
            window.press("Return")
            window.press("alt+e")
            window.picture().save(DIST / "screenshots" / "windows" / "installer.png")
            window.press("Return")
            # The installer writes this last.
            size = ("reg", "query", FOR_EVERYONE.keys[-1], "/v", "EstimatedSize")
            deadline = time.monotonic() + 180
            while wine.attempt(*size)[0] and time.monotonic() < deadline:
                time.sleep(3)
            window.press("Return")
            require(process.wait(60) == 0, "the installer ends cleanly")
        finally:
            wine.stop()
    require(all(FOR_EVERYONE.parts_found(wine)), "choosing “For everyone” installs into Program Files")
    require(not any(for_one_user().parts_found(wine)), "it makes no copy for this user")


def portable(wine: Wine) -> None:
    folder = emptied(DRIVE / AWKWARD_FOLDER)
    program = Path(shutil.copy(PORTABLE, folder))
    require(_has_no_console(program), "the portable program has no console window")
    print(wine.run(program, "--self-test"))
    require(
        list(folder.iterdir()) == [program],
        f"it passes its self-test in “{AWKWARD_NAME}”, and leaves nothing",
    )

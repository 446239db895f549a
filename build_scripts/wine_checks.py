"""What a recipient does with the Windows files, done under Wine."""

import shutil
import struct
import time
from pathlib import Path

from build_scripts.clicked_game import play_opening_game
from build_scripts.freezing import AWKWARD_FOLDER, AWKWARD_NAME
from build_scripts.project import DIST, VERSION, emptied, require
from build_scripts.windows import INSTALLER, PORTABLE
from build_scripts.wine_prefix import DRIVE, Wine

_KEYS = (
    r"HKCU\Software\Classes\.laststone",
    r"HKCU\Software\Classes\LastStone.Game\shell\open\command",
    r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\LastStone",
)
_VERSION_KEY = r"HKLM\Software\Microsoft\Windows NT\CurrentVersion"
_WINDOWED_SUBSYSTEM = 2


def _app_data() -> Path:
    return next(DRIVE.glob("users/*/AppData/Local")).parent


def _user_data() -> Path:
    return _app_data() / "Roaming" / "Last Stone"


def _shortcut() -> Path:
    return _app_data() / "Roaming/Microsoft/Windows/Start Menu/Programs/Last Stone.lnk"


def installed(name: str = "") -> Path:
    return _app_data() / "Local" / "Programs" / "Last Stone" / name


def _registered(wine: Wine) -> list[bool]:
    return [wine.attempt("reg", "query", key)[0] == 0 for key in _KEYS]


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
    shutil.rmtree(installed())
    _shortcut().unlink()
    for key in _KEYS:
        wine.run("reg", "delete", key, "/f")


def install(wine: Wine) -> None:
    wine.run(INSTALLER, "/S")
    require(_shortcut().exists(), "the installer adds Last Stone to the Start menu")
    require(all(_registered(wine)), "it registers saved games and the uninstaller, for this user")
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


def uninstall(wine: Wine) -> None:
    _user_data().mkdir(exist_ok=True)
    saved = _user_data() / "mine.laststone"
    saved.touch()
    wine.run(installed("uninstall.exe"), "/S")
    # The uninstaller hands over to a copy of itself, and returns at once.
    wine.wait_until_idle()
    require(not installed().exists() and not _shortcut().exists(), "the uninstaller removes the program")
    require(not any(_registered(wine)), "it removes its keys from the registry")
    require(saved.exists(), "it keeps the user's data")
    shutil.rmtree(_user_data())


def portable(wine: Wine) -> None:
    folder = emptied(DRIVE / AWKWARD_FOLDER)
    program = Path(shutil.copy(PORTABLE, folder))
    require(_has_no_console(program), "the portable program has no console window")
    print(wine.run(program, "--self-test"))
    require(
        list(folder.iterdir()) == [program],
        f"it passes its self-test in “{AWKWARD_NAME}”, and leaves nothing",
    )

"""The macOS file: an application in a disk image."""

import platform
import time
from collections.abc import Iterable
from pathlib import Path

from build_scripts.bundle_contents import Entry
from build_scripts.project import DIST, TOOLS, VERSION, emptied, require, run

APP_NAME = "Last Stone.app"
IDENTIFIER = "laststone.LastStone"
_GAME_TYPE = f"{IDENTIFIER}.game"
PROMISED_MACOS = 15
"""The oldest version that the manual names."""
STRICT_SIGNING = {"PYINSTALLER_STRICT_BUNDLE_CODESIGN_ERROR": "1", "PYINSTALLER_VERIFY_BUNDLE_SIGNATURE": "1"}
"""Without these, PyInstaller only warns of a broken signature, for which macOS calls a program damaged."""
_SECONDS_BEFORE_RETRIES = (5, 15, 30, 60)

_INFO_PLIST = {
    "CFBundleExecutable": "laststone",
    "CFBundleVersion": VERSION,
    "CFBundleLocalizations": ["en", "zh-Hans"],
    "LSApplicationCategoryType": "public.app-category.educational-games",
    # PyInstaller would hide the program from the Dock, since the bundle also holds laststone-cli.
    "LSBackgroundOnly": False,
    "NSHighResolutionCapable": True,
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": "Last Stone game",
            "CFBundleTypeRole": "Editor",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [_GAME_TYPE],
        }
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": _GAME_TYPE,
            "UTTypeDescription": "Last Stone game",
            "UTTypeConformsTo": ["public.json"],
            "UTTypeTagSpecification": {"public.filename-extension": ["laststone"]},
        }
    ],
}


def info_plist(files: Iterable[Entry]) -> dict[str, object]:
    """With the oldest macOS that every binary allows. A wheel's name may claim an older one."""
    # PyInstaller can read these files only on macOS.
    from PyInstaller.utils.osx import macosx_version_min  # type: ignore[import-untyped]

    binaries = [source for _, source, kind in files if kind in ("BINARY", "EXTENSION", "EXECUTABLE")]
    least = max(map(macosx_version_min, binaries))
    version = ".".join(map(str, least))
    require(least <= (PROMISED_MACOS, 0, 0), f"macOS {PROMISED_MACOS} is enough: the binaries need {version}")
    return {**_INFO_PLIST, "LSMinimumSystemVersion": version}


def package(app: Path) -> list[Path]:
    image = DIST / f"laststone-{VERSION}-macos-{platform.machine()}.dmg"
    contents = emptied(TOOLS / "dmg")
    # Unlike a plain copy, this keeps the signature valid.
    run("ditto", app, contents / APP_NAME)
    (contents / "Applications").symlink_to("/Applications")
    _hdiutil("create", "-ov", "-format", "ULMO", "-volname", "Last Stone", "-srcfolder", contents, image)
    return [image]


def _hdiutil(*arguments: str | Path) -> None:
    """It often fails with "Resource busy" while macOS scans the new files."""
    for seconds in _SECONDS_BEFORE_RETRIES:
        try:
            return run("hdiutil", *arguments)
        except SystemExit as failure:
            print(f"{failure} Trying again in {seconds} s.", flush=True)
            time.sleep(seconds)
    return run("hdiutil", *arguments)

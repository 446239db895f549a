"""The macOS file: an application in a disk image."""

import platform
from pathlib import Path

from build_scripts.project import DIST, TOOLS, VERSION, emptied, run

APP_NAME = "Last Stone.app"
IDENTIFIER = "laststone.LastStone"
_GAME_TYPE = f"{IDENTIFIER}.game"

INFO_PLIST = {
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


def package(app: Path) -> list[Path]:
    image = DIST / f"laststone-{VERSION}-macos-{platform.machine()}.dmg"
    contents = emptied(TOOLS / "dmg")
    # Unlike a plain copy, this keeps the signature valid.
    run("ditto", app, contents / APP_NAME)
    (contents / "Applications").symlink_to("/Applications")
    run(
        "hdiutil", "create", "-ov", "-format", "ULMO", "-volname", "Last Stone", "-srcfolder", contents, image
    )
    return [image]

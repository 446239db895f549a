"""The Windows files: an installer and a portable program. They can be packed on Windows or Linux."""

import os
import shutil
from pathlib import Path

from PIL import Image

from build_scripts.project import DIST, ICONS, INSTALLERS, TOOLS, VERSION, run

INSTALLER = DIST / f"laststone-{VERSION}-windows-setup.exe"
PORTABLE = DIST / f"laststone-{VERSION}-windows-portable.exe"

_VERSION_RESOURCE = """\
VSVersionInfo(
    ffi=FixedFileInfo(filevers={numbers}, prodvers={numbers}),
    kids=[
        StringFileInfo([StringTable("040904B0", [
            StringStruct("FileDescription", "Last Stone"),
            StringStruct("FileVersion", "{version}"),
            StringStruct("ProductName", "Last Stone"),
            StringStruct("ProductVersion", "{version}"),
        ])]),
        VarFileInfo([VarStruct("Translation", [0x409, 1200])]),
    ],
)
"""


def write_version_resource(folder: Path) -> str:
    """What Explorer and the Task Manager show about a program."""
    file = folder / "version.txt"
    numbers = (*map(int, VERSION.split(".")), 0)
    file.write_text(_VERSION_RESOURCE.format(numbers=numbers, version=VERSION), encoding="utf-8")
    return str(file)


def makensis() -> str:
    usual_place = Path(os.environ.get("PROGRAMFILES(X86)", "")) / "NSIS"
    if found := shutil.which("makensis") or shutil.which("makensis", path=usual_place):
        return found
    raise SystemExit("The installer needs NSIS. Run this, then try again:\n  winget install NSIS.NSIS")


def _side_picture() -> Path:
    """For the installer's first and last pages, at twice their usual size."""
    picture, file = Image.new("RGB", (328, 628), "#e9e5d8"), TOOLS / "installer.bmp"
    with Image.open(ICONS / "laststone.png") as icon:
        picture.paste(icon, (36, 48), icon)
    picture.save(file)
    return file


def package(bundle: Path) -> list[Path]:
    shutil.copy(bundle.parent / "laststone-portable.exe", PORTABLE)
    definitions = {
        # NSIS for Windows makes only 32-bit installers, and 64-bit Wine runs only 64-bit ones.
        "TARGET": "x86-unicode" if os.name == "nt" else "amd64-unicode",
        "VERSION": VERSION,
        "BUNDLE": bundle,
        "ICON": ICONS / "laststone.ico",
        "PICTURE": _side_picture(),
        "OUTPUT": INSTALLER,
    }
    defined = [f"-D{name}={value}" for name, value in definitions.items()]
    run(makensis(), "-V2", "-INPUTCHARSET", "UTF8", *defined, INSTALLERS / "windows.nsi")
    return [INSTALLER, PORTABLE]

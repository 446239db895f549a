"""The one PyInstaller recipe, for every system. Run it through `tasks.py build`."""

import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF

sys.path.append(str(Path(CONF["specpath"]).parent))

from build_scripts import bundle_contents as contents
from build_scripts import macos, windows
from build_scripts.project import ICONS, SCRIPTS, VERSION

work = Path(CONF["workpath"])
found = Analysis(
    [SCRIPTS / "launch_window.py", SCRIPTS / "launch_cli.py"],
    hiddenimports=contents.program_modules(),
    datas=[*contents.program_data(), contents.numpy_licence(work)],
    excludes=contents.UNUSED_MODULES,
)
binaries, data = contents.pruned(found.binaries), contents.pruned(found.datas)
code = PYZ(found.pure)


def program(name, *files, leaving_out, console=False):
    scripts = [script for script in found.scripts if script[0] not in leaving_out]
    on_windows = sys.platform == "win32"
    return EXE(
        code,
        scripts,
        *files,
        name=name,
        console=console,
        exclude_binaries=not files,
        icon=str(ICONS / "laststone.ico") if on_windows else None,
        version=windows.write_version_resource(work) if on_windows else None,
        # Packed programs set off antivirus alarms.
        upx=False,
    )


window = program("laststone", leaving_out=["launch_cli"])
command_line = program("laststone-cli", leaving_out=["launch_window", "pyi_rth_pyside6"], console=True)
folder = COLLECT(window, command_line, binaries, data, name="laststone", upx=False)

if sys.platform == "win32":
    program("laststone-portable", binaries, data, leaving_out=["launch_cli"])
elif sys.platform == "darwin":
    BUNDLE(
        folder,
        name=macos.APP_NAME,
        icon=str(ICONS / "laststone.icns"),
        version=VERSION,
        bundle_identifier=macos.IDENTIFIER,
        info_plist=macos.info_plist(folder.toc),
    )

"""Build and self-test this system's bundle, and pack it into the files to hand out, in dist/."""

import os
import sys
from argparse import ArgumentParser

from build_scripts import linux, macos, windows
from build_scripts.freezing import check_contents, check_runs, output_folder, pyinstaller_arguments
from build_scripts.project import emptied, run
from build_scripts.release_files import announce

SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
BUNDLE = output_folder(SYSTEM) / (macos.APP_NAME if SYSTEM == "macos" else "laststone")
_PACKERS = {"linux": linux.package, "windows": windows.package, "macos": macos.package}


def build_bundle() -> None:
    if SYSTEM == "linux":
        linux.provide_tools()
    emptied(output_folder(SYSTEM))
    run(sys.executable, *pyinstaller_arguments(SYSTEM), env=os.environ | macos.STRICT_SIGNING)
    if SYSTEM == "linux":
        linux.strip_python(BUNDLE)
    check_contents(BUNDLE)
    check_runs(BUNDLE, "Contents/MacOS" if SYSTEM == "macos" else "")


def pack_bundle() -> None:
    announce(_PACKERS[SYSTEM](BUNDLE))
    if SYSTEM == "windows":
        run(windows.PORTABLE, "--self-test")


def main() -> None:
    parser = ArgumentParser(prog="tasks.py build", description=__doc__)
    parser.add_argument("--folder-only", action="store_true", help="stop before packing, which is slow")
    options = parser.parse_args()
    build_bundle()
    if not options.folder_only:
        pack_bundle()


if __name__ == "__main__":
    main()

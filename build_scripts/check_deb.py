"""Install the .deb in a bare Debian that has no Python, use it there, and remove it. Needs root."""

import os
import re
import shutil
import subprocess
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from build_scripts.build import build_bundle, pack_bundle
from build_scripts.clicked_game import play_opening_game
from build_scripts.linux import DEB
from build_scripts.project import DIST, VERSION, cache, emptied, output_of, require, run
from build_scripts.screen import virtual_screen
from build_scripts.system_packages import program, provide

_RELEASE = "bookworm"
_OPTIONAL = re.compile("gtk|cups")
_PATH = "PATH=/usr/sbin:/usr/bin:/sbin:/bin"


def bare_debian() -> Path:
    root = cache(_RELEASE)
    if not root.exists():
        unfinished = emptied(cache(f"{_RELEASE}-unfinished"))
        run("debootstrap", "--variant=minbase", _RELEASE, unfinished)
        unfinished.rename(root)
    return root


def _inside(root: Path, *command: str, user: str = "root") -> list[str]:
    # The mount is private to these processes, so none is left behind in a folder that will be deleted.
    isolated = ["unshare", "--pid", "--kill-child", f"--mount-proc={root / 'proc'}"]
    return [
        *isolated,
        "chroot",
        f"--userspec={user}",
        str(root),
        "env",
        "-i",
        _PATH,
        "LANG=C.UTF-8",
        *command,
    ]


def _apt(root: Path, *words: str) -> None:
    quietly = ["-qq", "--option=Dpkg::Use-Pty=0", "--no-install-recommends"]
    subprocess.run(
        _inside(root, "DEBIAN_FRONTEND=noninteractive", "apt-get", *quietly, *words),
        stdout=subprocess.DEVNULL,
        check=True,
    )


def install(root: Path) -> None:
    for name in ("hosts", "resolv.conf"):
        shutil.copy(Path("/etc", name), root / "etc")
    shutil.copy(DEB, root / "tmp")
    _apt(root, "update")
    _apt(root, "install", f"/tmp/{DEB.name}")
    require(not any(root.glob("usr/bin/python*")), "the package installs, and brings no Python with it")


def check_plugins(root: Path) -> None:
    """The self-test loads no plugin for Wayland or for input methods. GTK and CUPS are optional."""
    plugins = [
        file for file in root.glob("usr/lib/laststone/**/plugins/*/*.so") if not _OPTIONAL.search(file.name)
    ]
    places = [f"/{file.relative_to(root)}" for file in plugins]
    listing = output_of(*_inside(root, "LD_LIBRARY_PATH=/usr/lib/laststone/_internal", "ldd", *places))
    missing = sorted(set(re.findall(r"(\S+) => not found", listing)))
    require(plugins and not missing, ": ".join(["Qt's plugins find their libraries", *missing]))


def use(root: Path) -> None:
    with virtual_screen() as display:
        as_a_user = ["HOME=/tmp", f"DISPLAY={display}"]
        run(*_inside(root, *as_a_user, "laststone", "--self-test", user="nobody"))
        version = subprocess.check_output(
            _inside(root, "laststone-cli", "--version", user="nobody"), text=True
        )
        require(version == f"laststone-cli {VERSION}\n", "both programs run, for a user who is not root")
        with subprocess.Popen(_inside(root, *as_a_user, "laststone", user="nobody")) as process:
            try:
                play_opening_game(display, DIST / "screenshots" / "debian")
                require(process.wait(60) == 0, "the program quits cleanly")
            finally:
                process.kill()


def check_desktop(root: Path) -> None:
    """Last, since these tools could bring a library that the package forgot to ask for."""
    _apt(root, "install", "desktop-file-utils", "shared-mime-info")
    run(*_inside(root, "desktop-file-validate", "/usr/share/applications/laststone.desktop"))
    types = (root / "usr/share/mime/globs").read_text(encoding="utf-8")
    openers = (root / "usr/share/applications/mimeinfo.cache").read_text(encoding="utf-8")
    require("application/x-laststone:*.laststone" in types, "saved games have a type")
    require("application/x-laststone=laststone.desktop" in openers, "the menu entry opens that type")


def main() -> None:
    parser = ArgumentParser(prog="tasks.py check-deb", description=__doc__)
    parser.add_argument("--last-build", action="store_true", help="use the .deb in dist/, and build nothing")
    options = parser.parse_args()
    if os.geteuid() != 0:
        parser.error("this needs root, for debootstrap and chroot")
    if options.last_build and not DEB.exists():
        parser.error("there is no build yet")
    provide([program("debootstrap", "debootstrap"), program("xdotool", "xdotool")])
    if not options.last_build:
        build_bundle()
        pack_bundle()
    with TemporaryDirectory(dir=bare_debian().parent) as scratch:
        root = Path(scratch, "root")
        run("cp", "--archive", bare_debian(), root)
        install(root)
        check_plugins(root)
        use(root)
        check_desktop(root)
        _apt(root, "purge", "laststone")
        require(not any((root / "usr").rglob("*laststone*")), "removing the package leaves nothing behind")


if __name__ == "__main__":
    main()

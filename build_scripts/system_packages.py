"""What Linux itself must provide: finds what is missing, and installs it or says how."""

import ctypes
import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

_INSTALL = {
    "apt-get": ["apt-get", "install", "-y", "--no-install-recommends"],
    "dnf": ["dnf", "install", "-y"],
    "zypper": ["zypper", "install", "-y"],
    "pacman": ["pacman", "-S", "--needed", "--noconfirm"],
}


@dataclass(frozen=True)
class Need:
    name: str
    is_met: Callable[[], object]
    packages: dict[str, str]
    """By package manager."""
    essential: bool = True


def library(soname: str, debian: str, arch: str) -> Need:
    capability = f"{soname}()(64bit)"
    packages = {"apt-get": debian, "dnf": capability, "zypper": capability, "pacman": arch}
    return Need(soname, lambda: _loads(soname), packages)


def program(name: str, debian: str) -> Need:
    return Need(name, lambda: shutil.which(name), {"apt-get": debian})


def font(file: str, debian: str) -> Need:
    """Not essential, since another font may have the same characters."""
    return Need(file, lambda: any(Path("/usr/share/fonts").rglob(file)), {"apt-get": debian}, essential=False)


def _loads(soname: str) -> bool:
    try:
        ctypes.CDLL(soname)
    except OSError:
        return False
    return True


QT = [
    library("libGL.so.1", "libgl1", "libglvnd"),
    library("libEGL.so.1", "libegl1", "libglvnd"),
    library("libglib-2.0.so.0", "libglib2.0-0", "glib2"),
    library("libfontconfig.so.1", "libfontconfig1", "fontconfig"),
    library("libdbus-1.so.3", "libdbus-1-3", "dbus"),
    library("libxkbcommon.so.0", "libxkbcommon0", "libxkbcommon"),
]
WINDOW = [
    library("libxcb-cursor.so.0", "libxcb-cursor0", "xcb-util-cursor"),
    library("libxcb-icccm.so.4", "libxcb-icccm4", "xcb-util-wm"),
    library("libxcb-keysyms.so.1", "libxcb-keysyms1", "xcb-util-keysyms"),
    library("libxcb-shape.so.0", "libxcb-shape0", "libxcb"),
    library("libxcb-xkb.so.1", "libxcb-xkb1", "libxcb"),
    library("libxkbcommon-x11.so.0", "libxkbcommon-x11-0", "libxkbcommon-x11"),
]
FONTS = [font("DejaVuSans.ttf", "fonts-dejavu-core"), font("wqy-microhei.ttc", "fonts-wqy-microhei")]


def provide(needs: Iterable[Need]) -> None:
    if sys.platform != "linux":
        return
    missing = [need for need in needs if not need.is_met()]
    if not missing:
        return
    manager = next((name for name in _INSTALL if shutil.which(name)), "")
    commands = install_commands(missing, manager)
    if commands and (as_root := _way_to_be_root()) is not None:
        for command in commands:
            # A failure shows below, as what is still missing; one dead source need not stop the rest.
            print("+", shlex.join([*as_root, *command]), file=sys.stderr, flush=True)
            unattended = ["env", "DEBIAN_FRONTEND=noninteractive"]
            subprocess.call([*as_root, *unattended, *command], stdout=sys.stderr)
        missing = [need for need in missing if not need.is_met()]
    if any(need.essential for need in missing):
        raise SystemExit(advice(missing, manager))
    if missing:
        print(advice(missing, manager), file=sys.stderr)


def install_commands(missing: Sequence[Need], manager: str) -> list[list[str]]:
    packages = sorted({need.packages[manager] for need in missing if manager in need.packages})
    if not packages:
        return []
    refresh = [["apt-get", "update"]] if manager == "apt-get" else []
    return [*refresh, [*_INSTALL[manager], *packages]]


def advice(missing: Sequence[Need], manager: str) -> str:
    lines = [f"This system lacks {', '.join(need.name for need in missing)}."]
    if commands := install_commands(missing, manager):
        lines += ["Run this, then try again:", "  " + " && ".join(f"sudo {shlex.join(c)}" for c in commands)]
    if unnamed := [need.name for need in missing if manager not in need.packages]:
        lines.append(f"Install the packages that hold {', '.join(unnamed)}.")
    return "\n".join(lines)


def _way_to_be_root() -> list[str] | None:
    """The words to put before a command, or None if that would take a password."""
    if os.geteuid() == 0:
        return []
    if shutil.which("sudo") and subprocess.call(["sudo", "-n", "true"], stderr=subprocess.DEVNULL) == 0:
        return ["sudo", "-n"]
    return None

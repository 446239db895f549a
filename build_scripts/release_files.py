"""The files in dist/ that are handed out: their sizes and checksums."""

import hashlib
from pathlib import Path

from build_scripts.project import DIST, require

_MIB = 2**20
_LIMITS_IN_MIB = {".tar.xz": 45, "-setup.exe": 35}


def announce(files: list[Path]) -> None:
    write_checksums(DIST)
    for file in files:
        size = file.stat().st_size / _MIB
        print(f"{size:5.1f} MiB  {file}")
        for ending, limit in _LIMITS_IN_MIB.items():
            if file.name.endswith(ending):
                require(size <= limit, f"{file.name} is at most {limit} MiB")


def write_checksums(folder: Path) -> None:
    """In the form that `sha256sum --check` reads."""
    files = sorted(file for file in folder.iterdir() if file.suffix in (".xz", ".deb", ".exe", ".dmg"))
    lines = [f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}\n" for file in files]
    (folder / "SHA256SUMS").write_text("".join(lines), encoding="utf-8", newline="\n")

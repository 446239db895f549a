"""Fetch the source of the bundles' Qt and libquadmath. The LGPL asks that it be handed out with them."""

import tarfile
from pathlib import Path
from urllib.request import urlretrieve

from PySide6 import __version__ as pyside_version
from PySide6.QtCore import qVersion

from build_scripts.bundle_contents import QT_SOURCE_PARTS
from build_scripts.project import DIST, emptied, require

_SERVER = "https://download.qt.io"
QUADMATH = "libquadmath-96973f99"
"""As NumPy's Linux wheel names it. The number is the start of the checksum of CentOS 7's library."""
QUADMATH_SOURCE = "https://vault.centos.org/7.9.2009/os/Source/SPackages/gcc-4.8.5-44.el7.src.rpm"
_RPM_MAGIC = b"\xed\xab\xee\xdb"


def addresses(qt: str, pyside: str) -> list[str]:
    series = qt.rpartition(".")[0]
    parts = f"{_SERVER}/archive/qt/{series}/{qt}/submodules"
    bindings = f"{_SERVER}/official_releases/QtForPython/pyside6/PySide6-{pyside}-src"
    return [
        *(f"{parts}/{part}-everywhere-src-{qt}.tar.xz" for part in QT_SOURCE_PARTS),
        f"{bindings}/pyside-setup-everywhere-src-{pyside}.tar.xz",
    ]


def fetch(address: str, folder: Path) -> None:
    file = folder / address.rpartition("/")[2]
    try:
        urlretrieve(address, file)
    except OSError as error:
        raise SystemExit(f"{address} could not be fetched: {error}") from None
    with file.open("rb") as reader:
        is_rpm = reader.read(len(_RPM_MAGIC)) == _RPM_MAGIC
    require(is_rpm or tarfile.is_tarfile(file), f"{file.name} is an archive")


def main() -> None:
    folder = emptied(DIST / "qt-source")
    for address in [*addresses(qVersion(), pyside_version), QUADMATH_SOURCE]:
        fetch(address, folder)


if __name__ == "__main__":
    main()

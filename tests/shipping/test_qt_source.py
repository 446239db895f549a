import platform
import sys
import tarfile
from importlib.metadata import files

import pytest

from build_scripts.project import ROOT
from build_scripts.qt_source import QUADMATH, addresses, fetch

SERVER = "https://download.qt.io"


def test_the_addresses_name_the_exact_versions():
    found = addresses("6.11.2", "6.11.1")
    assert found[0] == f"{SERVER}/archive/qt/6.11/6.11.2/submodules/qtbase-everywhere-src-6.11.2.tar.xz"
    assert found[-1].endswith("/pyside6/PySide6-6.11.1-src/pyside-setup-everywhere-src-6.11.1.tar.xz")


@pytest.mark.skipif(
    (sys.platform, platform.machine()) != ("linux", "x86_64"), reason="only that NumPy has it"
)
def test_the_source_that_is_offered_is_of_numpys_own_libquadmath():
    """When this fails, find the package that the new library came from, and change QUADMATH_SOURCE too."""
    [library] = [file.name for file in files("numpy") if "quadmath" in file.name]
    assert library.startswith(QUADMATH)


def test_a_source_package_is_fetched_too(tmp_path):
    (tmp_path / "fetched").mkdir()
    (tmp_path / "gcc.src.rpm").write_bytes(bytes.fromhex("edabeedb0300"))
    fetch((tmp_path / "gcc.src.rpm").as_uri(), tmp_path / "fetched")
    assert (tmp_path / "fetched/gcc.src.rpm").stat().st_size == 6


def test_an_archive_is_fetched_whole(tmp_path):
    archive, folder = tmp_path / "qtbase.tar.xz", tmp_path / "fetched"
    folder.mkdir()
    with tarfile.open(archive, "w:xz") as writer:
        writer.add(ROOT / "README.md", "README.md")
    fetch(archive.as_uri(), folder)
    assert (folder / archive.name).read_bytes() == archive.read_bytes()


@pytest.mark.parametrize("name", ["absent.tar.xz", "error-page.tar.xz"])
def test_anything_else_stops_the_release(tmp_path, name):
    (tmp_path / "error-page.tar.xz").write_bytes(b"<html>Not found</html>")
    (tmp_path / "fetched").mkdir()
    with pytest.raises(SystemExit, match=name):
        fetch((tmp_path / name).as_uri(), tmp_path / "fetched")

"""Writing a file on a disk that fills up."""

import errno
import os

import pytest

from laststone.gui.storage.disk import FileError, write_file


@pytest.mark.parametrize("room", [0, 1000])
@pytest.mark.parametrize("size", [2000, 100_000])
def test_a_write_that_is_cut_short_says_why_and_keeps_the_old_file(tmp_path, room, size):
    resource = pytest.importorskip("resource")
    path = tmp_path / "kept.pdf"
    path.write_bytes(b"earlier")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
    try:
        with pytest.raises(FileError) as error:
            write_file(path, bytes(size))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert str(error.value) == f"“kept.pdf” could not be written: {os.strerror(errno.EFBIG)}"
    assert [(file, file.read_bytes()) for file in tmp_path.iterdir()] == [(path, b"earlier")]

"""Gives the memory that has been freed back to the system, where the C library would keep it."""

import ctypes
import platform


def return_free_memory() -> None:
    """Between pictures of many sizes, glibc's heaps fill with gaps, and would grow all day."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)

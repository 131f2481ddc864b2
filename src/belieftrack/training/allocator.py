"""Keeping freed memory in the process while training."""

import ctypes
import platform
from collections.abc import Iterator
from contextlib import contextmanager

_TRIM_THRESHOLD, _MMAP_THRESHOLD = -1, -3  # from glibc's malloc.h
_GIGABYTE, _USUAL_MOST = 1 << 30, 32 << 20


@contextmanager
def reusing_memory() -> Iterator[None]:
    """Stop glibc from returning each step's gradients to the system only to ask for them again.

    The page faults otherwise take a quarter of a step's time, or more on a virtual machine.
    """
    if platform.libc_ver()[0] != "glibc":
        yield
        return
    libc = ctypes.CDLL(None)
    for option in (_TRIM_THRESHOLD, _MMAP_THRESHOLD):
        libc.mallopt(option, _GIGABYTE)
    try:
        yield
    finally:
        for option in (_TRIM_THRESHOLD, _MMAP_THRESHOLD):
            libc.mallopt(option, _USUAL_MOST)
        libc.malloc_trim(0)

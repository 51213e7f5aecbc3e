"""Tuning glibc's allocator for a loop that allocates and frees the same large tensors at every step."""

import ctypes
import platform
from collections.abc import Iterator
from contextlib import contextmanager

_M_TRIM_THRESHOLD = -1
_M_MMAP_THRESHOLD = -3
_MAX_MMAP_THRESHOLD = 2**25


@contextmanager
def retain_freed_memory() -> Iterator[None]:
    """Keep freed memory in the process until the block exits, so that its pages need not be faulted in again."""
    if platform.libc_ver()[0] != "glibc":
        yield
        return
    libc = ctypes.CDLL(None)
    libc.mallopt(_M_MMAP_THRESHOLD, _MAX_MMAP_THRESHOLD)
    libc.mallopt(_M_TRIM_THRESHOLD, 2**30)
    try:
        yield
    finally:
        libc.mallopt(_M_TRIM_THRESHOLD, 2 * _MAX_MMAP_THRESHOLD)  # The value that glibc itself would converge to.
        libc.malloc_trim(0)

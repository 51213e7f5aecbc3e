"""Controlling torch's intra-op parallelism."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

import torch


@contextmanager
def use_one_thread() -> Iterator[int]:
    """Run each torch operation on one thread, and yield the previous thread count.

    The operations are small, so synchronizing several is ten times slower on a loaded machine. The thread count
    would also change the rounding of results.
    """
    with _use_threads(1) as thread_count:
        yield thread_count


def use_half_of_threads() -> AbstractContextManager[int]:
    """For long runs of large operations, which stall if any of their threads has to wait for a core."""
    return _use_threads(max(torch.get_num_threads() // 2, 1))


@contextmanager
def _use_threads(thread_count: int) -> Iterator[int]:
    previous_count = torch.get_num_threads()
    torch.set_num_threads(thread_count)
    try:
        yield previous_count
    finally:
        torch.set_num_threads(previous_count)

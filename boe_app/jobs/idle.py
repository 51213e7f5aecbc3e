"""Detecting a pause in the workspace's activity, which is when fine-tuning may occupy a worker."""

import time
from collections.abc import Hashable

IDLE_SECONDS = 120.0


class IdleDetector:
    def __init__(self) -> None:
        self._activity: Hashable = None
        self._deadline: float | None = None

    def has_become_idle(self, activity: Hashable) -> bool:
        """Return True once, when `activity` has been the same for `IDLE_SECONDS`."""
        if activity != self._activity:
            self._activity, self._deadline = activity, time.monotonic() + IDLE_SECONDS
        elif self._deadline is not None and time.monotonic() >= self._deadline:
            self._deadline = None
            return True
        return False

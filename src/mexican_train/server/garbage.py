"""Collects garbage on the server's own schedule.

To walk every object of 2,000 tables takes over a second, and finds nothing: tables and connections hold no
cycles once they have ended, so counting references frees them. Only what is new is walked, and then frozen.
"""

import asyncio
import gc
import time
from collections.abc import Callable

_YOUNG_SECONDS = 0.1
_FULL_SECONDS = 3600


class GarbageCollector:
    def __init__(self, is_quiet: Callable[[], bool]) -> None:
        """`is_quiet` says whether so little is in memory that walking all of it will not be felt."""
        self.longest_seconds = 0.0
        self._is_quiet = is_quiet

    async def run(self) -> None:
        gc.freeze()
        gc.disable()
        full_at = time.monotonic() + _FULL_SECONDS
        while True:
            await asyncio.sleep(_YOUNG_SECONDS)
            began_at = time.thread_time()
            if time.monotonic() > full_at and self._is_quiet():
                gc.unfreeze()  # For any cycle that some rare failure has left behind.
                full_at = time.monotonic() + _FULL_SECONDS
            gc.collect()
            gc.freeze()
            self.longest_seconds = max(self.longest_seconds, time.thread_time() - began_at)

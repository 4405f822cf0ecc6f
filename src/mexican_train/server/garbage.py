"""Collects garbage on the server's own schedule.

To walk every object of 2,000 tables takes over a second, and finds next to nothing: tables and connections
hold no cycles, so counting references frees them. Only what is new is walked, and then frozen. The few cycles
that libraries leave among the frozen are collected once they have doubled the server's memory.
"""

import asyncio
import gc
import sys
import time
from collections.abc import Callable
from itertools import count

_YOUNG_SECONDS = 0.2
_WEIGHED_EVERY = 50  # Collections. To count the memory in use takes milliseconds on a full server.


class GarbageCollector:
    def __init__(self, load: Callable[[], int]) -> None:
        """`load` counts whatever rightly takes memory."""
        self.longest_seconds = 0.0
        self._load = load
        self._highest_load = -1
        self._blocks_then = 0

    async def run(self) -> None:
        gc.freeze()
        gc.disable()
        for collections in count(1):
            await asyncio.sleep(_YOUNG_SECONDS)
            self.collect_the_new()
            if collections % _WEIGHED_EVERY == 0:
                self.collect_all_if_swollen()

    def collect_the_new(self) -> None:
        began_at = time.thread_time()
        gc.collect()
        gc.freeze()
        self.longest_seconds = max(self.longest_seconds, time.thread_time() - began_at)

    def collect_all_if_swollen(self) -> None:
        if (load := self._load()) <= self._highest_load:
            if sys.getallocatedblocks() < 2 * self._blocks_then:
                return
            gc.unfreeze()
            self.collect_the_new()
        self._highest_load, self._blocks_then = load, sys.getallocatedblocks()

"""Collects garbage on the server's own schedule.

Left alone, Python walks every object whenever a quarter of them are new. With 8,000 sockets that stopped
all tables for over a second, several times a minute, and found next to nothing.
"""

import asyncio
import gc
import sys

_YOUNG_SECONDS = 0.2
_FEW_BLOCKS = 1_500_000  # About 100 MB: below it, no garbage is worth a pause.
_NEVER = 2**30


async def collect_garbage() -> None:
    """The young often, so that each pause is short. Everything only once memory has doubled."""
    gc.freeze()
    gc.set_threshold(*gc.get_threshold()[:2], _NEVER)
    least = sys.getallocatedblocks()
    while True:
        await asyncio.sleep(_YOUNG_SECONDS)
        gc.collect(1)
        least = min(least, blocks := sys.getallocatedblocks())
        if blocks > max(2 * least, _FEW_BLOCKS):
            gc.collect()
            least = sys.getallocatedblocks()

"""Reviews share one worker between them, a short job at a time, so the others stay free for the bots."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import Any

from ...words import msg
from ..caller import Caller
from ..refusals import RefusedError

MOST_AT_ONCE = 32


class ReviewQueue:
    def __init__(self) -> None:
        self._turn = asyncio.Lock()  # First come, first served: a long review holds up no short one.
        self._waiting = 0

    @contextmanager
    def place(self, caller: Caller) -> Iterator[Callable[..., Awaitable[Any]]]:
        """Gives the way to run one request's jobs."""

        async def run(job: Callable[..., Any], *arguments: object) -> Any:
            async with self._turn:
                if await caller.has_left():
                    raise RefusedError("stale", msg("Nobody is waiting for this review any more."))
                return await caller.service.workers.run("games", job, *arguments)

        if self._waiting >= MOST_AT_ONCE:
            reason = msg("Many rounds are being reviewed just now: try again in a moment.")
            raise RefusedError("limit", reason)
        self._waiting += 1
        try:
            yield run
        finally:
            self._waiting -= 1

"""Reviews share one thinker between them, a short job at a time, so the others stay free for the bots."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import Any

from ...coach.review import Run
from ..refusals import RefusedError

MOST_AT_ONCE = 32


class Desk:
    def __init__(self, think: Run) -> None:
        self._think = think
        self._turn = asyncio.Lock()  # First come, first served: a long review holds up no short one.
        self._visitors = 0

    @contextmanager
    def visit(self, has_left: Callable[[], Awaitable[bool]]) -> Iterator[Run]:
        """Gives the way to run one request's jobs."""

        async def run(job: Callable[..., Any], *arguments: object) -> Any:
            async with self._turn:
                if await has_left():
                    raise RefusedError("stale", "Nobody is waiting for this review any more.")
                return await self._think(job, *arguments)

        if self._visitors >= MOST_AT_ONCE:
            raise RefusedError("limit", "Many rounds are being reviewed just now: try again in a moment.")
        self._visitors += 1
        try:
            yield run
        finally:
            self._visitors -= 1

"""A small pool of processes for bots, hints and anything else that would stall the event loop."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

from .refusals import RefusedError

T = TypeVar("T")
_MOST_WAITING = 500
_LEAST_EFFORT = 0.05


class Thinkers:
    def __init__(self) -> None:
        # Two at least, so that compiling the expert holds up no other bot.
        self._size = max(2, min(4, (os.cpu_count() or 1) - 1))
        self._pool: ProcessPoolExecutor | None = None
        self._busy = 0

    def effort(self) -> float:
        """The share of its usual thinking that a job should do, so that the queue stays short."""
        return max(_LEAST_EFFORT, min(1.0, self._size / (self._busy + 1)) ** 2)

    async def run(self, job: Callable[..., T], *args: object) -> T:
        if self._busy >= _MOST_WAITING:
            raise RefusedError("limit", "The server is too busy to think about that: try again in a moment.")
        if self._pool is None:
            self._pool = ProcessPoolExecutor(self._size, multiprocessing.get_context("spawn"), _begin)
        pool = self._pool
        self._busy += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, job, *args)
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = None
            raise RefusedError("limit", "The server lost its train of thought: try again.") from None
        finally:
            self._busy -= 1

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            for worker in multiprocessing.active_children():
                worker.terminate()  # Nothing that a worker holds is worth waiting for.


def _begin() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which then stops its workers.
    if hasattr(os, "nice"):
        os.nice(2)
    threading.Thread(target=_end_with_the_server, daemon=True).start()


def _end_with_the_server() -> None:
    """A server that is killed outright cannot tell its workers."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)

"""Who does the work on this machine: this thread, other threads or other processes."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from functools import partial
from typing import Any, NamedTuple

from . import stopwatches
from .batches import Batch
from .errors import ArenaError
from .stopwatches import GLANCE, Stopwatch, Thinking

Job = Callable[[], Batch]
Wait = Callable[[], Batch | None]  # Gives a job's result, or None after a short wait for it.
_MOST_PROCESSES_ON_WINDOWS = 61  # A larger pool is refused there.


class Executor(NamedTuple):
    size: int
    start: Callable[[Job], Wait]
    thinking: Callable[[], list[Thinking]] = list  # The bots that are at work in its other processes.


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def alone() -> Iterator[Executor]:
    yield Executor(1, lambda job: job)


@contextmanager
def threads(size: int) -> Iterator[Executor]:
    """For the kernel, which lets go of Python's lock while it plays."""
    pool = ThreadPoolExecutor(size)
    try:
        yield Executor(size, lambda job: partial(_result, pool.submit(job)))
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def processes(size: int) -> Iterator[Executor]:
    if sys.platform == "win32":
        size = min(size, _MOST_PROCESSES_ON_WINDOWS)
    others = set(multiprocessing.active_children())
    context = multiprocessing.get_context("spawn")
    # In shared memory, so that they can be read however a worker is stuck.
    watches, taken = context.RawArray(Stopwatch, size), context.Value("i")
    pool = ProcessPoolExecutor(size, context, _begin, (watches, taken))
    try:
        yield Executor(
            size, lambda job: partial(_result, pool.submit(job)), lambda: stopwatches.read(watches)
        )
    except BaseException as error:
        # No game that is still being played is wanted, and a bot might never finish its move.
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        if isinstance(error, BrokenProcessPool):
            raise ArenaError(
                "A worker process died: a bot may have crashed it. Run with --workers 1 to see it happen."
            ) from None
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _result(future: Future[Batch]) -> Batch | None:
    return future.result() if wait([future], GLANCE).done else None


def _begin(watches: Any, taken: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which then stops its workers.
    sys.stdout = sys.stderr  # What a bot prints must not get into the results.
    with taken.get_lock():
        stopwatches.use(watches[taken.value])
        taken.value += 1
    threading.Thread(target=_watch_until_the_parent_ends, daemon=True).start()


def _watch_until_the_parent_ends() -> None:
    if parent := multiprocessing.parent_process():
        while parent.is_alive():
            parent.join(GLANCE)
            stopwatches.look_in()
        os._exit(1)

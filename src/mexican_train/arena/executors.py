"""Who does the work on this machine: this thread, other threads or other processes."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import NamedTuple

from .batches import Batch
from .errors import ArenaError

Job = Callable[[], Batch]
_MOST_PROCESSES_ON_WINDOWS = 61  # A larger pool is refused there.


class Executor(NamedTuple):
    size: int
    start: Callable[[Job], Job]  # Gives back what waits for the job's result.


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
        yield Executor(size, lambda job: pool.submit(job).result)
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def processes(size: int) -> Iterator[Executor]:
    if sys.platform == "win32":
        size = min(size, _MOST_PROCESSES_ON_WINDOWS)
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), _begin)
    try:
        yield Executor(size, lambda job: pool.submit(job).result)
    except BaseException as error:
        # No game that is still being played is wanted, and a bot might never finish its move.
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        if isinstance(error, BrokenProcessPool):
            raise ArenaError(
                "A worker process died: a bot may have crashed it. Run with --workers 1 to see it happen."
            ) from None
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _begin() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which then stops its workers.
    sys.stdout = sys.stderr  # What a bot prints must not get into the results.
    threading.Thread(target=_end_with_the_parent, daemon=True).start()


def _end_with_the_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)

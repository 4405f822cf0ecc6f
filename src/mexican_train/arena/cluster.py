"""A Dask cluster as the executor. Dask plays a lost worker's games again, and they come out the same."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from operator import call
from typing import Any

from ..rules.errors import quoted
from .batches import Batch
from .entrants import described
from .errors import ArenaError
from .executors import Executor
from .stopwatches import Thinking, look_in

_SCHEDULER_PATIENCE = 10  # Seconds.
_WORKER_PATIENCE = 60
_GLANCE = 1  # Each one asks every worker.


@contextmanager
def cluster(address: str) -> Iterator[Executor]:
    try:
        import distributed
    except ImportError:
        raise ArenaError(
            'A cluster needs Dask: install this package with its extra, as in pip install ".[cluster]".'
        ) from None
    dask: Any = distributed
    try:
        client = dask.Client(address, timeout=_SCHEDULER_PATIENCE, set_as_default=False)
    except (OSError, ValueError):
        raise ArenaError(
            f"No Dask scheduler answers at {quoted(address)}: give its address, as in tcp://127.0.0.1:8786."
        ) from None
    with client:
        _wait_for_a_worker(client)
        size = sum(client.nthreads().values())
        yield Executor(
            max(size, 1),
            lambda job: partial(_result, client, client.submit(call, job, pure=False)),
            partial(_thinking, client),
        )


def _result(client: Any, future: Any) -> Batch | None:
    try:
        batch: Batch = future.result(timeout=_GLANCE)
        return batch
    except TimeoutError:
        _wait_for_a_worker(client)  # The games may only be slow, but with no worker they would never end.
        return None
    except ArenaError:
        raise
    except Exception as error:
        raise ArenaError(
            f"The cluster failed with {described(error)}; "
            "its scheduler and workers each need this version of mexican-train."
        ) from None


def _thinking(client: Any) -> list[Thinking]:
    try:
        found = client.run(look_in, on_error="ignore", callback_timeout=_SCHEDULER_PATIENCE)
    except OSError:
        return []
    return [bot for bots in found.values() for bot in bots]


def _wait_for_a_worker(client: Any) -> None:
    try:
        client.wait_for_workers(1, timeout=_WORKER_PATIENCE)
    except OSError:
        raise ArenaError(
            f"The cluster has had no worker for {_WORKER_PATIENCE} seconds: start one, and try again."
        ) from None

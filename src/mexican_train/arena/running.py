"""A contest from start to finish: cut into batches, handed to an executor, and added up in order."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path

from . import executors
from .batches import Batch, play_batch
from .cluster import cluster
from .contest import Contest
from .entrants import bot_maker
from .errors import ArenaError
from .executors import Executor, Job
from .tally import Standing, Tally

# Hands dealt in a batch: a few hundredths of a second's work in the kernel, and about a game's in Python.
_KERNEL_HANDS, _PYTHON_HANDS = 40_000, 60
_BATCHES_AHEAD = 4  # For each worker. No more are held at once, however many games there are.


def run(
    contest: Contest,
    *,
    workers: int | None = None,
    cluster_address: str | None = None,
    records: Path | None = None,
    on_progress: Callable[[int], object] = lambda games: None,
) -> list[Standing]:
    """Plays every game. `on_progress` is told how many more have been finished."""
    for entry in contest.bots:
        bot_maker(contest, entry)
    in_kernel = contest.is_for_the_kernel and records is None
    hands = contest.rules.round_count * contest.rules.players
    size = max(1, (_KERNEL_HANDS if in_kernel else _PYTHON_HANDS) // hands)
    starts = range(0, contest.games, size)
    jobs = (
        partial(play_batch, contest, range(start, min(start + size, contest.games)), records is not None)
        for start in starts
    )
    if records is not None:
        _make_folder(records)
    tally = Tally(contest)
    with _executor(
        min(workers or executors.core_count(), len(starts)), cluster_address, in_kernel
    ) as executor:
        for batch in _in_order(executor, jobs):
            if records is not None:
                for number, text in zip(batch.games, batch.records, strict=True):
                    _keep(records / f"game-{number + 1:0{len(str(contest.games))}}.json", text)
            tally.add(batch.scores)
            on_progress(len(batch.games))
    return tally.standings()


def _executor(size: int, cluster_address: str | None, in_kernel: bool) -> AbstractContextManager[Executor]:
    if cluster_address is not None:
        return cluster(cluster_address)
    if size == 1:
        return executors.alone()
    return executors.threads(size) if in_kernel else executors.processes(size)


def _in_order(executor: Executor, jobs: Iterator[Job]) -> Iterator[Batch]:
    started: deque[Job] = deque()
    for job in jobs:
        started.append(executor.start(job))
        if len(started) > executor.size * _BATCHES_AHEAD:
            yield started.popleft()()
    while started:
        yield started.popleft()()


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise ArenaError(f"The folder {folder} cannot be made for the records: {error.strerror}.") from None


def _keep(file: Path, text: str) -> None:
    record = text.encode()
    try:
        if not file.exists():
            # Whole or not at all, so that Ctrl-C or a full disk leaves no broken record.
            draft = file.with_suffix(".part")
            draft.write_bytes(record)
            draft.replace(file)
        elif file.read_bytes() != record:
            raise ArenaError(f"{file} already holds another game: choose another folder for the records.")
    except OSError as error:
        raise ArenaError(f"{file} cannot be written: {error.strerror}.") from None

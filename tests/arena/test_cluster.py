"""A real Dask cluster on loopback, with a process for each worker."""

import logging
import os
import socket
import sys

import psutil
import pytest
from distributed import Client, LocalCluster

from mexican_train import Rules
from mexican_train.arena import ArenaError, Contest, cluster, run, running

CONTEST = Contest(Rules.preset("quick", 2), ("planner", "random"), 60_000, seed=1)


def local_cluster(workers):
    return LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
        silence_logs=logging.CRITICAL,
    )


def test_a_cluster_that_loses_a_worker_midway_gives_the_same_results(monkeypatch):
    monkeypatch.setattr(running, "_KERNEL_HANDS", 3000)
    expected = run(CONTEST, workers=1)
    with local_cluster(2) as local, Client(local, set_as_default=False) as client:
        doomed = psutil.Process(min(client.run(os.getpid).values()))
        finished = []

        def on_progress(games):
            finished.append(games)
            if len(finished) == 15:
                doomed.kill()

        assert run(CONTEST, cluster_address=local.scheduler_address, on_progress=on_progress) == expected
        assert len(finished) == 40
        assert doomed.pid not in client.run(os.getpid, on_error="ignore").values()

        faulty = Contest(CONTEST.rules, ("greedy", "tests.arena.entered:Raises"), 2, seed=1)
        with pytest.raises(ArenaError, match=r"^In game 1 .*Raises raised ZeroDivisionError"):
            run(faulty, cluster_address=local.scheduler_address)

        slow = Contest(CONTEST.rules, ("greedy", "tests.arena.entered:Dawdles"), 1, seed=1)
        with pytest.raises(ArenaError, match=r"^In game 1 .*Dawdles took more than 0.2 s \(entered.py"):
            run(slow, cluster_address=local.scheduler_address, move_seconds=0.2)


def test_a_cluster_without_workers_is_not_waited_on_for_ever(monkeypatch):
    monkeypatch.setattr(cluster, "_WORKER_PATIENCE", 0.2)
    with local_cluster(0) as local, pytest.raises(ArenaError, match="has had no worker"):
        run(CONTEST, cluster_address=local.scheduler_address)


def test_an_address_where_nothing_answers_is_named(monkeypatch):
    monkeypatch.setattr(cluster, "_SCHEDULER_PATIENCE", 0.2)
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        for address in f"tcp://127.0.0.1:{unanswered.getsockname()[1]}", "carrier-pigeon://127.0.0.1:1", "":
            with pytest.raises(ArenaError, match="No Dask scheduler answers at"):
                run(CONTEST, cluster_address=address)


def test_without_dask_the_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(ArenaError, match=r"\[cluster\]"):
        run(CONTEST, cluster_address="unused")

"""What idle games over days cost a server, and whether one that falls due among them is still played.

python benchmarks/idle_tables.py --tables 10000 --seconds 30
"""

import argparse
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path

import psutil
from live_tables import Server
from sqlalchemy import select

from mexican_train.service.store import Entry
from mexican_train.service.tables.live import entry_for
from mexican_train.storage import sqlite
from mexican_train.storage.schema import documents
from mexican_train.storage.stores import insert_document
from mexican_train.table import hosting, play, seating
from mexican_train.table.changes import change_between

DAY = 86_400
SETTLING_SECONDS = 8


def waiting_since(moment: float) -> Entry:
    table = seating.new_table([(f"Seat {seat}", None) for seat in range(4)])
    table = hosting.set_options(table, 0, {"timer_seconds": DAY, "timer_moves": True})
    return entry_for(change_between(None, play.deal(table, 0, seed=1), now=moment))


def store_tables(data: Path, ids: Iterable[str], entry: Entry) -> None:
    with sqlite.transaction(data / sqlite.FILE_NAME) as connection:
        for id in ids:
            insert_document(connection, "table", id, id, [entry])


def seconds_until_played(data: Path) -> float:
    """Adds a table whose time has just run out, and waits for the running server to move there."""
    store_tables(data, ["due"], waiting_since(time.time() - DAY))
    began, query = time.monotonic(), select(documents.c.number).where(documents.c.id == "due")
    while (waited := time.monotonic() - began) < 60:
        with sqlite.transaction(data / sqlite.FILE_NAME) as connection:
            if connection.scalar(query) != 1:
                return waited
        time.sleep(0.2)
    raise SystemExit("The table that was due was never played.")


def measure(count: int, seconds: float) -> None:
    with tempfile.TemporaryDirectory() as folder:
        data = Path(folder)
        sqlite.prepare(data / sqlite.FILE_NAME)
        store_tables(data, map(str, range(count)), waiting_since(time.time()))
        with Server(data) as server:
            server.post("summaries", {"tokens": []})
            time.sleep(SETTLING_SECONDS)
            before = server.cpu_seconds()
            time.sleep(seconds)
            used, memory = (
                server.cpu_seconds() - before,
                psutil.Process(server.process.pid).memory_info().rss / 2**20,
            )
            late = seconds_until_played(data)
    print(f"{count} tables: {used:.2f} s of CPU in {seconds:g} s, {memory:.0f} MB, a move {late:.1f} s late")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--tables", type=int, default=10_000)
    parser.add_argument("--seconds", type=float, default=30)
    arguments = parser.parse_args()
    for tables in (0, arguments.tables):
        measure(tables, arguments.seconds)

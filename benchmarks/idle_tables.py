"""What idle games over days cost a server, and whether one that falls due among them is still played.

python benchmarks/idle_tables.py --tables 10000 --seconds 30
"""

import argparse
import asyncio
import tempfile
import time
from pathlib import Path

import psutil
from live_tables import Server

from mexican_train.service.store import Entry
from mexican_train.service.tables.live import entry_for
from mexican_train.storage.database import Database
from mexican_train.storage.files import FILE_NAME
from mexican_train.storage.stores import stores_in
from mexican_train.table import hosting, play, seating
from mexican_train.table.changes import change_between

DAY = 86_400
SETTLING_SECONDS = 8


def waiting_since(moment: float) -> Entry:
    table = seating.new_table([(f"Seat {seat}", None) for seat in range(4)])
    table = hosting.set_options(table, 0, {"timer_seconds": DAY, "timer_moves": True})
    return entry_for(change_between(None, play.deal(table, 0, seed=1), now=moment))


async def store_tables(data: Path, entries: dict[str, Entry]) -> None:
    database = Database(data / FILE_NAME)
    store = stores_in(database)["table"]
    await asyncio.gather(*(store.create(id, id, entry) for id, entry in entries.items()))
    await database.close()


async def seconds_until_played(data: Path) -> float:
    """Adds a table whose time has just run out, and waits for the running server to move there."""
    await store_tables(data, {"due": waiting_since(time.time() - DAY)})
    database, began = Database(data / FILE_NAME), time.monotonic()
    store = stores_in(database)["table"]
    async with asyncio.timeout(60):
        while (stored := await store.read("due")) and stored.number == 1:  # noqa: ASYNC110
            await asyncio.sleep(0.1)
    await database.close()
    return time.monotonic() - began


def measure(count: int, seconds: float) -> None:
    with tempfile.TemporaryDirectory() as folder:
        data = Path(folder)
        asyncio.run(store_tables(data, dict.fromkeys(map(str, range(count)), waiting_since(time.time()))))
        server = Server(data)
        try:
            process = psutil.Process(server.process.pid)
            server.post("summaries", {"tokens": []})
            time.sleep(SETTLING_SECONDS)
            before = sum(process.cpu_times()[:2])
            time.sleep(seconds)
            used, memory = sum(process.cpu_times()[:2]) - before, process.memory_info().rss / 2**20
            late = asyncio.run(seconds_until_played(data))
        finally:
            server.kill()
    print(f"{count} tables: {used:.2f} s of CPU in {seconds:g} s, {memory:.0f} MB, a move {late:.1f} s late")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--tables", type=int, default=10_000)
    parser.add_argument("--seconds", type=float, default=30)
    arguments = parser.parse_args()
    for tables in (0, arguments.tables):
        measure(tables, arguments.seconds)

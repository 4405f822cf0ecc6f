"""What idle games over days cost a server, and whether one that falls due among them is still played.

python benchmarks/idle_tables.py --tables 10000 --seconds 30
python benchmarks/idle_tables.py --postgres
"""

import argparse
import tempfile
import time
from collections.abc import Iterable
from contextlib import AbstractContextManager, ExitStack
from pathlib import Path

import psutil
from live_tables import Postgres, Server
from sqlalchemy import Connection, select

from mexican_train.service.store import Entry
from mexican_train.service.tables.live import entry_for
from mexican_train.storage import postgres, sqlite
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


def transaction(place: Path | str) -> AbstractContextManager[Connection]:
    return (
        sqlite.transaction(place / sqlite.FILE_NAME)
        if isinstance(place, Path)
        else postgres.transaction(place)
    )


def store_tables(place: Path | str, ids: Iterable[str], entry: Entry) -> None:
    with transaction(place) as connection:
        for id in ids:
            insert_document(connection, "table", id, id, [entry])


def seconds_until_played(place: Path | str) -> float:
    """Adds a table whose time has just run out, and waits for a running server to move there."""
    store_tables(place, ["due"], waiting_since(time.time() - DAY))
    began, query = time.monotonic(), select(documents.c.number).where(documents.c.id == "due")
    while (waited := time.monotonic() - began) < 60:
        with transaction(place) as connection:
            if connection.scalar(query) != 1:
                return waited
        time.sleep(0.2)
    raise SystemExit("The table that was due was never played.")


def measure(count: int, seconds: float, is_shared: bool) -> None:
    with ExitStack() as running:
        database = running.enter_context(Postgres()) if is_shared else None
        place = database.url() if database else Path(running.enter_context(tempfile.TemporaryDirectory()))
        servers = [running.enter_context(Server(place)) for _ in range(1 + is_shared)]
        store_tables(place, map(str, range(count)), waiting_since(time.time()))
        time.sleep(SETTLING_SECONDS)
        parts: list[Server | Postgres] = [*servers, *filter(None, [database])]
        before = [part.cpu_seconds() for part in parts]
        time.sleep(seconds)
        used = " + ".join(
            f"{part.cpu_seconds() - then:.2f}" for part, then in zip(parts, before, strict=True)
        )
        memory = psutil.Process(servers[0].process.pid).memory_info().rss / 2**20
        late = seconds_until_played(place)
    print(f"{count} tables: {used} s of CPU in {seconds:g} s, {memory:.0f} MB, a move {late:.1f} s late")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--tables", type=int, default=10_000)
    parser.add_argument("--seconds", type=float, default=30)
    parser.add_argument("--postgres", action="store_true", help="two servers, and then PostgreSQL itself")
    arguments = parser.parse_args()
    for tables in (0, arguments.tables):
        measure(tables, arguments.seconds, arguments.postgres)

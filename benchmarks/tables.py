"""What a move costs a server, and how soon all four seats have it.

    python benchmarks/tables.py --tables 200 --rate 4 --seconds 15 --json
    python benchmarks/tables.py --tables 2000 --rate 0.3 --round 13
    python benchmarks/tables.py sqlite postgres two two-split
    python benchmarks/tables.py sqlite COMMIT

Each set-up that is named gets that many tables. They play in turns of a few seconds, so that anything else
on the machine weighs on all alike. `two` is two servers on one PostgreSQL, each with half of the tables,
and in `two-split` every table has people at both. Any other name is a commit, whose server runs on SQLite.
"""

import argparse
import asyncio
import gc
import resource
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from random import Random

import psutil
import psycopg
import uvloop
from live_tables import SEATS, Postgres, Server, Table, print_figures
from python_rules import source_at
from websockets.exceptions import ConnectionClosed

from mexican_train.service.tables.live import entry_for
from mexican_train.service.tokens import token_hash
from mexican_train.storage import sqlite
from mexican_train.storage.stores import insert_document
from mexican_train.table import Phase, play, seating
from mexican_train.table.changes import Change, change_between

SET_UPS = ("sqlite", "postgres", "two", "two-split")
TURN_SECONDS = 3
PRELOADED_TOKENS = [f"seat-{seat}" for seat in range(SEATS)]
DIFFERENT_GAMES = 25


def game_up_to(round_number: int, seed: int) -> list[Change]:
    """Every change of a game of random moves, until that round is dealt."""
    rng, table = Random(seed), seating.new_table([("Seat 0", None)], token_hash(PRELOADED_TOKENS[0]))
    for seat in range(1, SEATS):
        table = seating.join(table, f"Seat {seat}", token_hash(PRELOADED_TOKENS[seat]))
    changes = [change_between(None, play.deal(table, 0, seed))]
    while (game := (table := changes[-1].table).game) and game.round_number < round_number:
        if table.phase is Phase.PLAYING:
            move = rng.choice(game.round.legal_moves())
            changes.append(change_between(table, play.move(table, game.round.turn, [move])))
        else:
            changes.append(change_between(table, play.dealt(table)))
    return changes


def preload(data: Path, count: int, round_number: int) -> list[str]:
    games = [
        list(map(entry_for, game_up_to(round_number, seed))) for seed in range(min(count, DIFFERENT_GAMES))
    ]
    ids = [f"{number:09}" for number in range(count)]
    sqlite.prepare(data / sqlite.FILE_NAME)
    with sqlite.transaction(data / sqlite.FILE_NAME) as connection:
        for number, id in enumerate(ids):
            insert_document(connection, "table", id, id, games[number % len(games)])
    return ids


class SetUp:
    def __init__(self, name: str, options: argparse.Namespace, running: ExitStack) -> None:
        self.seconds: list[float] = []
        self.acknowledged: dict[str, list[int]] = {}
        self.failed = 0
        self._elapsed = 0.0
        self._written = [0.0] * 3
        self._postgres, ids = None, []
        if name in ("postgres", "two", "two-split"):
            self._postgres = running.enter_context(Postgres(is_durable=True))
            places: list[Path | str] = [self._postgres.url()] * (1 if name == "postgres" else 2)
        else:
            places = [folder := Path(running.enter_context(tempfile.TemporaryDirectory()))]
            ids = preload(folder, options.tables, options.round) if options.round else []
        source = None if name in SET_UPS else running.enter_context(source_at(name))
        self._servers = servers = [running.enter_context(Server(place, source)) for place in places]
        servers[0].post("summaries", {"tokens": []})
        self._start_seconds = servers[0].cpu_seconds()
        self._cpu = [0.0] * (len(servers) + 1)
        self.tables = [Table(servers, id, PRELOADED_TOKENS) for id in ids]
        for number in range(options.tables - len(ids)):
            own = servers[number % len(servers)]
            self.tables.append(Table(servers if name == "two-split" else [own], *own.new_table()))

    async def play(self, rate: float, seconds: float, rng: Random) -> None:
        written, before, start = self._written_so_far(), self._cpu_seconds(), time.perf_counter()
        await asyncio.gather(
            *(keep_playing(each, rate, start, start + seconds, self, rng) for each in self.tables)
        )
        self._elapsed += max(seconds, time.perf_counter() - start)
        self._cpu = grown(self._cpu, before, self._cpu_seconds())
        self._written = grown(self._written, written, self._written_so_far())

    def figures(self) -> dict[str, float]:
        if not (times := sorted(self.seconds)):
            raise SystemExit("No move was made: raise --seconds or --rate.")
        *servers_ms, database_ms = (round(1000 * cpu / len(times), 3) for cpu in self._cpu)
        figures = {
            "tables": len(self.tables),
            "moves_per_second": round(len(times) / self._elapsed, 1),
            "p50_ms": round(1000 * times[len(times) // 2], 1),
            "p99_ms": round(1000 * times[int(len(times) * 0.99)], 1),
            "slowest_ms": round(1000 * times[-1], 1),
            "server_mb": round(psutil.Process(self._servers[0].process.pid).memory_info().rss / 1e6, 1),
            "start_cpu_seconds": round(self._start_seconds, 2),
            "server_cpu_ms_per_move": round(sum(servers_ms), 3),
        }
        if self._postgres:
            figures |= {"busier_server_ms_per_move": max(servers_ms), "database_cpu_ms_per_move": database_ms}
            names = ("commits_per_move", "log_bytes_per_move", "stored_bytes_per_move")
            figures |= {
                name: round(sum / len(times), 2) for name, sum in zip(names, self._written, strict=True)
            }
        first = self._servers[0]
        figures["longest_collection_ms"] = round(1000 * first.metric("longest_collection_seconds"), 1)
        for server in self._servers:
            server.kill()  # So that only what was really written is there to be found.
        missing = (
            set(numbers) - first.stored_changes(id).keys() for id, numbers in self.acknowledged.items()
        )
        return figures | {"lost": self.failed + sum(map(len, missing))}

    def _written_so_far(self) -> list[float]:
        """To PostgreSQL: commits, bytes of its write-ahead log, and bytes of entries with their indexes."""
        if not self._postgres:
            return self._written
        with psycopg.connect(self._postgres.url()) as connection:
            [sizes] = connection.execute(
                "SELECT pg_current_wal_lsn() - '0/0', pg_total_relation_size('entries')"
            )
        return [sum(server.metric("transactions_total") for server in self._servers), *map(float, sizes)]

    def _cpu_seconds(self) -> list[float]:
        """Of each server, and then of all of PostgreSQL."""
        database = self._postgres.cpu_seconds() if self._postgres else 0.0
        return [*(server.cpu_seconds() for server in self._servers), database]


def grown(sums: list[float], before: list[float], after: list[float]) -> list[float]:
    return [sum + now - then for sum, then, now in zip(sums, before, after, strict=True)]


async def keep_playing(
    table: Table, rate: float, start: float, end: float, tally: SetUp, rng: Random
) -> None:
    """One move at each tick. A table that falls behind skips no tick, so the load does not ease for it."""
    due = start + rng.random() / rate
    while due < end and time.perf_counter() < end:
        await asyncio.sleep(max(0.0, due - time.perf_counter()))
        seat, request = table.next_request(rng)
        sent = time.perf_counter()
        try:
            is_made = await table.send(seat, request)
        except (TimeoutError, ConnectionError, ConnectionClosed):
            is_made = False
        if not is_made:
            tally.failed += 1
            return
        if request["type"] == "move":
            tally.seconds.append(time.perf_counter() - sent)
            tally.acknowledged.setdefault(table.id, []).append(table.states[0]["number"])
            due += 1 / rate


async def measure(set_ups: dict[str, SetUp], rate: float, seconds: float) -> dict[str, dict[str, float]]:
    rng, tables = Random(1), [table for set_up in set_ups.values() for table in set_up.tables]
    gc.disable()  # A pause in this process would be counted against the server.
    for table in tables:
        await table.connect()
        if table.states[0]["table"]["phase"] == "lobby":
            await table.send(*table.next_request(rng))
    turns = max(1, round(seconds / TURN_SECONDS)) if len(set_ups) > 1 else 1
    for _ in range(turns):
        for set_up in set_ups.values():
            await set_up.play(rate, seconds / turns, rng)
    figures = {name: set_up.figures() for name, set_up in set_ups.items()}
    await asyncio.gather(*(table.disconnect() for table in tables))
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("set_ups", nargs="*", default=["sqlite"], metavar="SET-UP")
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--rate", type=float, default=4, help="moves a second at each table")
    parser.add_argument("--seconds", type=float, default=15)
    parser.add_argument(
        "--round", type=int, choices=range(1, 14), help="preload tables that are in this round (sqlite only)"
    )
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()

    if options.round and options.set_ups != ["sqlite"]:
        parser.error("--round is for sqlite alone")
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    sockets = SEATS * options.tables * len(options.set_ups)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, sockets + 100), hard))
    with ExitStack() as running:
        set_ups = {name: SetUp(name, options, running) for name in options.set_ups}
        figures = uvloop.run(measure(set_ups, options.rate, options.seconds))
    for name, found in figures.items():
        print_figures({"set_up": name, **found}, options.json)


if __name__ == "__main__":
    main()

"""How many moves one server process carries, and how soon all four seats have each.

python benchmarks/tables.py --tables 200 --rate 4 --seconds 15 --json
python benchmarks/tables.py --tables 2000 --rate 0.3 --round 13
"""

import argparse
import asyncio
import gc
import json
import resource
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random

import psutil
import uvloop
from live_tables import SEATS, Server, Table
from websockets.exceptions import ConnectionClosed

from mexican_train.service.tables.live import entry_for
from mexican_train.service.tokens import token_hash
from mexican_train.storage import files
from mexican_train.storage.stores import insertion
from mexican_train.table import Phase, play, seating
from mexican_train.table.changes import Change, change_between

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
        [insertion("", entry_for(change)) for change in game_up_to(round_number, seed)]
        for seed in range(min(count, DIFFERENT_GAMES))
    ]
    ids = [f"{number:09}" for number in range(count)]
    files.prepare(data / files.FILE_NAME)
    with closing(sqlite3.connect(data / files.FILE_NAME)) as connection, connection:
        for number, id in enumerate(ids):
            game = games[number % len(games)]
            connection.execute(
                "INSERT INTO tables VALUES (?, ?, ?, ?, NULL)", (id, id, len(game), int(time.time()))
            )
            connection.executemany(game[0][0], [(id, *row[1:]) for _, row in game])
    return ids


class Tally:
    def __init__(self) -> None:
        self.seconds: list[float] = []
        self.acknowledged: list[tuple[str, int]] = []
        self.failed = 0


async def keep_playing(
    table: Table, rate: float, start: float, end: float, tally: Tally, rng: Random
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
            tally.acknowledged.append((table.id, table.states[0]["number"]))
            due += 1 / rate


async def measure(server: Server, tables: list[Table], rate: float, seconds: float) -> dict[str, float]:
    rng, tally, process = Random(1), Tally(), psutil.Process(server.process.pid)
    for table in tables:
        await table.connect()
        if table.states[0]["table"]["phase"] == "lobby":
            await table.send(*table.next_request(rng))
    gc.disable()  # A pause in this process would be counted against the server.
    cpu_before, start = sum(process.cpu_times()[:2]), time.perf_counter()
    await asyncio.gather(*(keep_playing(table, rate, start, start + seconds, tally, rng) for table in tables))
    elapsed = max(seconds, time.perf_counter() - start)
    cpu = sum(process.cpu_times()[:2]) - cpu_before
    memory = sum(each.memory_info().rss for each in (process, *process.children(recursive=True)))

    server.kill()  # So that only what was really written is there to be found.
    await asyncio.gather(*(table.disconnect() for table in tables))
    with closing(sqlite3.connect(server.data / files.FILE_NAME)) as connection:
        query = "SELECT 1 FROM changes WHERE table_id = ? AND number = ?"
        missing = sum(connection.execute(query, key).fetchone() is None for key in tally.acknowledged)
    if not (times := sorted(tally.seconds)):
        raise SystemExit("No move was made: raise --seconds or --rate.")
    return {
        "tables": len(tables),
        "moves_per_second": round(len(times) / elapsed, 1),
        "p50_ms": round(1000 * times[len(times) // 2], 1),
        "p99_ms": round(1000 * times[int(len(times) * 0.99)], 1),
        "lost": tally.failed + missing,
        "server_mb": round(memory / 1e6, 1),
        "server_cpu_ms_per_move": round(1000 * cpu / len(times), 3),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--rate", type=float, default=4, help="moves a second at each table")
    parser.add_argument("--seconds", type=float, default=15)
    parser.add_argument(
        "--round", type=int, choices=range(1, 14), help="preload tables that are in this round"
    )
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, SEATS * options.tables + 100), hard))
    with tempfile.TemporaryDirectory() as folder:
        ids = preload(Path(folder), options.tables, options.round) if options.round else []
        server = Server(Path(folder))
        try:
            tables = [Table(server, id, PRELOADED_TOKENS) for id in ids]
            tables = tables or [server.new_table() for _ in range(options.tables)]
            figures = uvloop.run(measure(server, tables, options.rate, options.seconds))
        finally:
            if server.process.returncode is None:
                server.kill()
    print(json.dumps(figures) if options.json else "\n".join(f"{k:24}{v}" for k, v in figures.items()))


if __name__ == "__main__":
    main()

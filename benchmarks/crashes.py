"""Kills the server at random moments during play, and checks that no move is lost or applied twice.

    python benchmarks/crashes.py --kills 200 --tables 20 --json

After each kill every table resends its last request, answered or not. At the end, what is on disk
must be exactly the moves that the clients made, in order.
"""

import argparse
import asyncio
import json
import sqlite3
import sys
import tempfile
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path
from random import Random
from typing import Any

from live_tables import Server, Table
from websockets.exceptions import ConnectionClosed

from mexican_train.storage.files import FILE_NAME


class Players:
    """One table's clients, who remember what they were told."""

    def __init__(self, table: Table, tally: Counter[str], rng: Random) -> None:
        self.table = table
        self.made: list[str] = []
        self._tally = tally
        self._rng = rng
        self._last: tuple[int, dict[str, Any]] | None = None

    async def play(self) -> None:
        with suppress(ConnectionError, ConnectionClosed):
            while True:
                self._last = self.table.next_request(self._rng)
                self.made += self._last[1].get("moves", [])
                if not await self.table.send(*self._last):
                    raise SystemExit(f"A legal request was refused: {self.table.answer}")

    async def come_back(self) -> None:
        if self._last is None:
            return await self.table.connect()
        await self.table.disconnect()
        sent_at = self._last[1]["number"]
        # Telling any seat of a move promises it as surely as an answer does.
        was_told = max(state["number"] for state in self.table.states) > sent_at
        await self.table.connect()
        number = self.table.states[0]["number"]
        self._tally["lost"] += number < sent_at + was_told
        was_stored = number > sent_at
        if not was_told:
            self._tally["stored_but_unanswered" if was_stored else "not_yet_stored"] += 1
        is_accepted = await self.table.send(*self._last)
        self._tally["applied_twice"] += was_stored and is_accepted
        self._tally["lost"] += not was_stored and not is_accepted


def stored_moves(data: Path, table_id: str) -> list[str]:
    with closing(sqlite3.connect(data / FILE_NAME)) as connection:
        rows = connection.execute("SELECT facts FROM changes WHERE table_id = ? ORDER BY number", (table_id,))
        return [move for (facts,) in rows for move in json.loads(facts).get("moves", ())]


async def crash(server: Server, table_count: int, kills: int, seed: int) -> dict[str, int]:
    rng, tally = Random(seed), Counter(lost=0, applied_twice=0, stored_but_unanswered=0, not_yet_stored=0)
    everyone = [Players(server.new_table(), tally, rng) for _ in range(table_count)]
    await asyncio.gather(*(players.come_back() for players in everyone))
    for _ in range(kills):
        playing = asyncio.gather(*(players.play() for players in everyone))
        await asyncio.sleep(rng.uniform(0.02, 0.4))
        server.kill()
        await playing
        server.start()
        await asyncio.gather(*(players.come_back() for players in everyone))
    server.kill()
    await asyncio.gather(*(players.table.disconnect() for players in everyone))
    return {
        "kills": kills,
        "moves": sum(len(players.made) for players in everyone),
        **tally,
        "tables_that_differ": sum(stored_moves(server.data, each.table.id) != each.made for each in everyone),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--tables", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder))
        try:
            figures = asyncio.run(crash(server, options.tables, options.kills, options.seed))
        finally:
            if server.process.returncode is None:
                server.kill()
    print(json.dumps(figures) if options.json else "\n".join(f"{k:24}{v}" for k, v in figures.items()))
    sys.exit(bool(figures["lost"] or figures["applied_twice"] or figures["tables_that_differ"]))


if __name__ == "__main__":
    main()

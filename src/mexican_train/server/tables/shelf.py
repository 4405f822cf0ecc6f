"""Tables in the database."""

import time
from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import orjson

from ...rules import Game
from ...table import Table
from ...table.changes import Change, change_between, restored
from ..refusals import RefusedError
from ..store import Statement, Store
from .credentials import new_code

_SINCE_LAST_BEGINNING = """
    SELECT number, facts, at FROM changes WHERE table_id = ?1 AND number >= (
        SELECT max(number) FROM changes INDEXED BY beginnings WHERE table_id = ?1 AND begins_game IS NOT NULL
    ) ORDER BY number"""
_BEGINNINGS = """
    SELECT number, begins_game FROM changes INDEXED BY beginnings
    WHERE table_id = ? AND begins_game IS NOT NULL ORDER BY number"""
_BETWEEN = (
    "SELECT number, facts FROM changes WHERE table_id = ? AND number >= ? AND number < ? ORDER BY number"
)
_UNTOUCHED_SINCE = """
    SELECT id FROM tables
    WHERE (SELECT at FROM changes WHERE table_id = id ORDER BY number DESC LIMIT 1) < ?"""


class Stored(NamedTuple):
    table: Table
    code: str
    touched_at: int
    begun_at_number: int


class Shelf:
    def __init__(self, store: Store, most_tables: int) -> None:
        self._store = store
        self._most_tables = most_tables
        self._being_created = 0

    async def create(self, id: str, table: Table) -> None:
        self._being_created += 1
        try:
            code = new_code()
            while await self.id_for_code(code):
                code = new_code()
            others = self._being_created - 1
            [(count,)] = await self._store.read("SELECT count(*) FROM tables")
            if count + others >= self._most_tables:
                raise RefusedError(
                    "limit", f"This server is full: it keeps up to {self._most_tables} tables."
                )
            await self._store.write(creation(id, code, table))
        finally:
            self._being_created -= 1

    async def append(self, id: str, change: Change) -> None:
        await self._store.write([insertion(id, change)])

    async def delete(self, id: str) -> None:
        await self._store.write([("DELETE FROM tables WHERE id = ?", (id,))])

    async def load(self, id: str) -> Stored | None:
        codes = await self._store.read("SELECT code FROM tables WHERE id = ?", (id,)) if id.isascii() else []
        rows = await self._store.read(_SINCE_LAST_BEGINNING, (id,)) if codes else []
        return Stored(_table_from(rows), codes[0][0], rows[-1][2], rows[0][0]) if rows else None

    async def earlier_game(self, id: str, count: int) -> Game | None:
        """A game that has been followed by another, or by the lobby."""
        beginnings = await self._store.read(_BEGINNINGS, (id,))
        for (start, begun), (end, _) in pairwise(beginnings):
            if begun == count:
                return _table_from(await self._store.read(_BETWEEN, (id, start, end))).game
        return None

    async def id_for_code(self, code: str) -> str | None:
        rows = await self._store.read("SELECT id FROM tables WHERE code = ?", (code,))
        return rows[0][0] if rows else None

    async def untouched_since(self, moment: float) -> list[str]:
        return [id for (id,) in await self._store.read(_UNTOUCHED_SINCE, (moment,))]


def creation(id: str, code: str, table: Table) -> list[Statement]:
    return [("INSERT INTO tables VALUES (?, ?)", (id, code)), insertion(id, change_between(None, table))]


def insertion(id: str, change: Change) -> Statement:
    begins_game = change.table.games_begun if "game" in change.facts else None
    row = (id, change.table.number, int(time.time()), begins_game, orjson.dumps(change.facts).decode())
    return "INSERT INTO changes VALUES (?, ?, ?, ?, ?)", row


def _table_from(rows: Sequence[Sequence[Any]]) -> Table:
    return restored((row[0], orjson.loads(row[1])) for row in rows)

"""The service's stores, in SQL. `service/store.py` says what each method must do."""

import time
import zlib
from collections.abc import Collection
from typing import Any, ClassVar

import orjson

from ..service.store import Entry, Store, Stored
from .database import Database, Statement

_BEGINNINGS = "FROM changes INDEXED BY beginnings WHERE table_id = ?1 AND begins_game IS NOT NULL"
_CHANGES = "SELECT number, begins_game, facts, checksum, at FROM changes WHERE table_id = ?1"
_LATEST_GAME = f"{_CHANGES} AND number >= (SELECT max(number) {_BEGINNINGS}) ORDER BY number"
_EARLIER_GAME = f"""
    WITH first (start) AS (SELECT min(number) {_BEGINNINGS} AND begins_game = ?2)
    {_CHANGES} AND number >= (SELECT start FROM first) AND number < (
        SELECT coalesce(min(number), 1 << 62) {_BEGINNINGS} AND number > (SELECT start FROM first)
    ) ORDER BY number"""


def stores_in(database: Database) -> dict[str, Store]:
    return {"table": TableStore(database), "sheet": SheetStore(database)}


class _SqlStore:
    """Each document has a row in `table`, with its `id`, its key, its `number` and its `touched_at`."""

    table: ClassVar[str]
    key: ClassVar[str]
    newest_first: ClassVar[str]

    def __init__(self, database: Database) -> None:
        self._database = database

    async def find(self, keys: Collection[str]) -> list[str]:
        sql = f"SELECT id FROM {self.table} WHERE {self.key} IN ({_marks(keys)}) ORDER BY {self.newest_first}"
        return [id for (id,) in await self._database.read(sql, list(keys))]

    async def touch(self, ids: Collection[str]) -> None:
        sql = f"UPDATE {self.table} SET touched_at = ? WHERE id IN ({_marks(ids)})"
        await self._database.write([(sql, (int(time.time()), *ids))])

    async def delete(self, id: str) -> None:
        await self._database.write([(f"DELETE FROM {self.table} WHERE id = ?", (id,))])

    async def count(self) -> int:
        [(count,)] = await self._database.read(f"SELECT count(*) FROM {self.table}")
        return int(count)

    async def untouched_since(self, moment: float) -> list[str]:
        return await self._ids("touched_at < ?", moment)

    async def due_by(self, moment: float) -> list[str]:
        return []

    async def _ids(self, condition: str, moment: float) -> list[str]:
        rows = await self._database.read(f"SELECT id FROM {self.table} WHERE {condition}", (moment,))
        return [id for (id,) in rows]


class TableStore(_SqlStore):
    """Each entry is a row of `changes`, and all are kept."""

    table, key, newest_first = "tables", "code", "touched_at DESC"

    async def create(self, id: str, key: str, first: Entry) -> None:
        row = id, key, first.number, int(time.time()), first.due_at
        await self._database.write([("INSERT INTO tables VALUES (?, ?, ?, ?, ?)", row), insertion(id, first)])

    async def append(self, id: str, entry: Entry) -> None:
        sql = "UPDATE tables SET number = ?1, touched_at = ?2, due_at = ?3 WHERE id = ?4 AND number < ?1"
        update = sql, (entry.number, int(time.time()), entry.due_at, id)
        await self._database.write([update, insertion(id, entry)], must_match=True)

    async def read(self, id: str, part: int | None = None) -> Stored | None:
        tables, changes = await self._database.read_together(
            ("SELECT code, number, touched_at FROM tables WHERE id = ?", (id,)),
            (_LATEST_GAME, (id,)) if part is None else (_EARLIER_GAME, (id, part)),
        )
        if not tables:
            return None
        [(code, latest, touched_at)] = tables
        entries = [
            Entry(number, facts, begins)
            for number, begins, text, checksum, _ in changes
            if isinstance(facts := _parsed(text), dict) and checksum in (None, _checksum(number, text))
        ]
        latest = max(latest, entries[-1].number) if entries else latest
        return Stored(code, latest, changes[0][-1] if changes else touched_at, touched_at, entries)

    async def untouched_since(self, moment: float) -> list[str]:
        return await self._ids("touched_at < ? AND due_at IS NULL", moment)

    async def due_by(self, moment: float) -> list[str]:
        return await self._ids("due_at <= ? ORDER BY due_at", moment)


class SheetStore(_SqlStore):
    """Each entry replaces the last. Its `sheet` and its `steps` have a column each."""

    table, key, newest_first = "sheets", "token_hash", "rowid DESC"

    async def create(self, id: str, key: str, first: Entry) -> None:
        now = int(time.time())
        row = (id, key, first.number, now, now, _text(first.data["sheet"]), _text(first.data["steps"]))
        await self._database.write([("INSERT INTO sheets VALUES (?, ?, ?, ?, ?, ?, ?)", row)])

    async def append(self, id: str, entry: Entry) -> None:
        sql = "UPDATE sheets SET number = ?, touched_at = ?, sheet = ?, steps = ? WHERE id = ? AND number < ?"
        sheet, steps = _text(entry.data["sheet"]), _text(entry.data["steps"])
        update = sql, (entry.number, int(time.time()), sheet, steps, id, entry.number)
        noted = [("INSERT INTO sheet_edits VALUES (?, ?)", (id, entry.edit_id))] if entry.edit_id else []
        await self._database.write([update, *noted], must_match=True)

    async def read(self, id: str, part: int | None = None) -> Stored | None:
        rows, edits = await self._database.read_together(
            (
                "SELECT token_hash, number, created_at, touched_at, sheet, steps FROM sheets WHERE id = ?",
                (id,),
            ),
            ("SELECT id FROM sheet_edits WHERE sheet_id = ?", (id,)),
        )
        if not rows:
            return None
        [(key, number, created_at, touched_at, sheet, steps)] = rows
        entry = Entry(number, {"sheet": _parsed(sheet), "steps": _parsed(steps)}, begins=0, replaces=True)
        return Stored(key, number, created_at, touched_at, [entry], {edit_id for (edit_id,) in edits})


def insertion(id: str, entry: Entry) -> Statement:
    text = _text(entry.data)
    row = id, entry.number, int(time.time()), entry.begins, text, _checksum(entry.number, text)
    return "INSERT INTO changes VALUES (?, ?, ?, ?, ?, ?)", row


def _checksum(number: object, text: object) -> int:
    return zlib.crc32(f"{number} {text}".encode())


def _marks(values: Collection[str]) -> str:
    return ", ".join("?" * len(values))


def _text(data: object) -> str:
    return orjson.dumps(data).decode()


def _parsed(text: str) -> Any:
    """None if it is damaged."""
    try:
        return orjson.loads(text)
    except ValueError:
        return None

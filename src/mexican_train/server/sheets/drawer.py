"""Where sheets are stored. All the SQL for them is here."""

import json
import logging
import time
from collections.abc import Sequence
from dataclasses import dataclass

from ...scorepad import Sheet
from ...scorepad.history import History
from ...scorepad.stored import history_from_data, sheet_to_data, steps_to_data
from ..refusals import RefusedError
from ..store import Store

_DAY = 86_400
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Kept:
    id: str
    token_hash: str
    number: int
    created_at: int
    history: History


class Drawer:
    def __init__(self, store: Store, most_sheets: int) -> None:
        self._store = store
        self._most_sheets = most_sheets
        self._being_added = 0

    async def add(self, id: str, token_hash: str, sheet: Sheet) -> None:
        others, now = self._being_added, int(time.time())
        self._being_added += 1
        try:
            [(count,)] = await self._store.read("SELECT count(*) FROM sheets")
            if count + others >= self._most_sheets:
                raise RefusedError(
                    "limit", f"This server is full: it keeps up to {self._most_sheets} sheets."
                )
            values = (id, token_hash, now, now, json.dumps(sheet_to_data(sheet)))
            await self._store.write([("INSERT INTO sheets VALUES (?, ?, 0, ?, ?, ?, '[]')", values)])
        finally:
            self._being_added -= 1

    async def load(self, id: str) -> Kept:
        sql = "SELECT token_hash, number, created_at, sheet, steps FROM sheets WHERE id = ?"
        rows = await self._store.read(sql, (id,))
        if not rows:
            raise RefusedError("not_found", "There is no such score sheet. It was deleted, or has expired.")
        [(token_hash, number, created_at, sheet, steps)] = rows
        try:
            history = history_from_data(json.loads(sheet), json.loads(steps))
        except ValueError:
            _log.exception("A stored sheet cannot be read.")
            raise RefusedError(
                "not_found", "This score sheet is damaged: restore it from a backup."
            ) from None
        return Kept(id, token_hash, number, created_at, history)

    async def has_edit(self, id: str, edit_id: str) -> bool:
        sql = "SELECT 1 FROM sheet_edits WHERE sheet_id = ? AND id = ?"
        return bool(await self._store.read(sql, (id, edit_id)))

    async def save(self, kept: Kept, edit_id: str) -> None:
        sheet, steps = sheet_to_data(kept.history.sheet), steps_to_data(kept.history)
        values = (kept.number, int(time.time()), json.dumps(sheet), json.dumps(steps), kept.id)
        await self._store.write(
            [
                ("INSERT INTO sheet_edits VALUES (?, ?)", (kept.id, edit_id)),
                ("UPDATE sheets SET number = ?, touched_at = ?, sheet = ?, steps = ? WHERE id = ?", values),
            ]
        )

    async def held_by(self, token_hashes: Sequence[str]) -> list[tuple[str, int, str]]:
        """The id, date and JSON of each, latest first. A family's old games stay while it keeps playing."""
        among, now = f"token_hash IN ({', '.join('?' * len(token_hashes))})", int(time.time())
        rows = await self._store.read(
            f"SELECT id, created_at, sheet, touched_at FROM sheets WHERE {among} ORDER BY rowid DESC",
            token_hashes,
        )
        if any(touched_at < now - _DAY / 2 for *_, touched_at in rows):
            try:
                await self._store.write(
                    [(f"UPDATE sheets SET touched_at = ? WHERE {among}", (now, *token_hashes))]
                )
            except RefusedError:
                _log.warning("Listed sheets were not renewed.")  # A full disk must not hide them.
        return [row[:3] for row in rows]

    async def untouched_for(self, days: int) -> list[str]:
        rows = await self._store.read(
            "SELECT id FROM sheets WHERE touched_at < ?", (time.time() - days * _DAY,)
        )
        return [id for (id,) in rows]

    async def delete(self, id: str) -> None:
        await self._store.write([("DELETE FROM sheets WHERE id = ?", (id,))])

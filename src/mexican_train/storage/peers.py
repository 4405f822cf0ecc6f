"""How servers that share PostgreSQL keep each other up to date.

Each keeps a row in `presence` for every document that it has somebody at. A write is announced to the servers
that have such a row, and the one whose row is the oldest is the document's runner.
"""

import asyncio
import json
from collections import defaultdict
from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from sqlalchemy import Connection, text

from ..service import RefusedError
from ..service.peers import Attended, Peers
from ..service.store import Entry
from .database import Key
from .postgres import PostgresDatabase, columns_of
from .session import EVERYONE, Session
from .stores import SqlStore

SWEEP_SECONDS = 15.0
_RETRY_SECONDS = 0.5
_THESE = (
    "unnest(CAST(:kinds AS text[]), CAST(:ids AS text[])) AS these (kind, id) JOIN documents USING (kind, id)"
)
# A write locks the same row. So either it sees the newcomer and tells them, or the newcomer's read sees it.
_LOCK = text(f"SELECT 1 FROM {_THESE} ORDER BY documents.kind, documents.id FOR NO KEY UPDATE OF documents")
_ARRIVE = text("""
    INSERT INTO presence SELECT kind, id, :server, extract(epoch FROM clock_timestamp()), :members
    FROM documents WHERE kind = :kind AND id = :id
    ON CONFLICT (kind, id, server) DO UPDATE SET members = excluded.members""")
_LEAVE = text("DELETE FROM presence WHERE kind = :kind AND id = :id AND server = :server")
_SURVEY = text(f"""
    SELECT kind, id, number, server, members FROM {_THESE} LEFT JOIN presence USING (kind, id)
    ORDER BY arrived_at, server""")
_RETIRE = text(f"WITH me AS (DELETE FROM servers WHERE number = :server) SELECT pg_notify('{EVERYONE}', '')")


class PostgresPeers(Peers):
    is_shared = has_other_writers = True

    def __init__(self, database: PostgresDatabase) -> None:
        self.tickets = SqlStore(database, "tickets")
        self._database = database
        self._attended: dict[Key, Attended] = {}
        self._unrecorded: set[Key] = set()  # Somebody has come or gone here.
        self._unsurveyed: set[Key] = set()  # Somebody may have done so elsewhere.
        self._settling: list[asyncio.Future[None]] = []
        self._has_work = asyncio.Event()
        self._has_connected = asyncio.Event()
        self._tasks: set[asyncio.Task[None]] = set()

    async def start(self) -> None:
        self._session = Session(self._database.url, self._connected, self._hear)
        await self._has_connected.wait()
        self._spawn(self._keep_up())
        self._spawn(self._sweep())

    async def close(self) -> None:
        self._session.stop()
        for task in self._tasks:
            task.cancel()
        with suppress(RefusedError):
            server = {"server": self._database.server_number}
            await self._database.write(lambda connection: connection.execute(_RETIRE, server))
        await self._session.stopped()

    @property
    def is_connected(self) -> bool:
        return self._session.is_connected

    def attend(self, document: Attended) -> None:
        key = document.kind, document.id
        if document.members_here is not None:
            self._attended[key] = document
        elif self._attended.get(key) is document:
            del self._attended[key]
            document.meet(set(), is_runner=False)
        self._unrecorded.add(key)
        self._has_work.set()

    async def settle(self) -> None:
        self._settling.append(settled := asyncio.get_running_loop().create_future())
        self._has_work.set()
        await settled

    async def entries_after(self, document: Attended) -> list[Entry] | None:
        stored = await SqlStore(self._database, document.kind).read_after(document.id, document.number)
        return stored.entries if stored and len(stored.entries) == stored.number - document.number else None

    async def due_here(self, kind: str, ids: list[str]) -> list[str]:
        """Its runner wakes a document. One that nobody is at is a chore."""
        keys = [(kind, id) for id in ids if self._session.does_chores or (kind, id) in self._attended]
        mine = [self._database.server_number, *[None] * self._session.does_chores]
        found = await self._survey(keys)
        return [id for _, id in keys if (kind, id) in found and found[kind, id][0].server in mine]

    def _connected(self, number: int) -> None:
        self._database.server_number = number
        self._unrecorded.update(self._attended)
        self._has_work.set()
        self._has_connected.set()

    def _hear(self, news: str) -> None:
        """News with no words is that a server has gone."""
        if not news:
            return self._doubt(self._attended)
        what, _, key = news.partition(" ")
        kind, _, id = key.partition(" ")
        self._database.counts["notifications"] += 1
        if document := self._attended.get((kind, id)):
            if what == "changed":
                self._spawn(self._refresh(document))
            else:
                self._doubt([(kind, id)])

    def _doubt(self, keys: Collection[Key]) -> None:
        self._unsurveyed.update(keys)
        self._has_work.set()

    async def _sweep(self) -> None:
        """Nothing is known to need this. It bounds the harm of a notification that is missed all the same."""
        while True:
            await asyncio.sleep(SWEEP_SECONDS)
            self._doubt(self._attended)

    async def _keep_up(self) -> None:
        """One round at a time, so that an older survey never overwrites a newer."""
        while await self._has_work.wait():
            self._has_work.clear()
            unrecorded, unsurveyed, settling = self._unrecorded, self._unsurveyed, self._settling
            self._unrecorded, self._unsurveyed, self._settling = set(), set(), []
            try:
                await self._record(unrecorded)
                await self._update((unrecorded | unsurveyed) & self._attended.keys())
            except RefusedError as refusal:
                for settled in settling:
                    if not settled.done():
                        settled.set_exception(refusal)
                self._unrecorded |= unrecorded
                self._doubt(unsurveyed)
                await asyncio.sleep(_RETRY_SECONDS)
            for settled in settling:
                if not settled.done():
                    settled.set_result(None)

    async def _record(self, keys: Collection[Key]) -> None:
        here = {key: self._attended[key].members_here if key in self._attended else None for key in keys}
        if here:
            await self._database.write(partial(self._write_presence, here))

    def _write_presence(self, here: dict[Key, set[int] | None], connection: Connection) -> None:
        connection.execute(_LOCK, columns_of(here))
        for (kind, id), members in here.items():
            row = {"kind": kind, "id": id, "server": self._database.server_number}
            if members is None:
                connection.execute(_LEAVE, row)
            else:
                connection.execute(_ARRIVE, row | {"members": json.dumps(sorted(members))})
        self._database.announce(connection, here, "presence")

    async def _update(self, keys: Collection[Key]) -> None:
        found, me = await self._survey(keys), self._database.server_number
        for key in keys:
            if (document := self._attended.get(key)) is None:
                continue
            rows = found.get(key, [])
            if not rows or rows[0].number > document.number:
                self._spawn(self._refresh(document))
            others = [json.loads(row.members) for row in rows if row.server not in (me, None)]
            document.meet(set().union(*others), is_runner=bool(rows) and rows[0].server == me)

    async def _survey(self, keys: Collection[Key]) -> dict[Key, list[Any]]:
        """For each document that exists, its servers from the first to arrive, or one row with none."""
        rows: Sequence[Any] = await self._database.read(_SURVEY, **columns_of(keys)) if keys else ()
        found = defaultdict(list)
        for row in rows:
            found[row.kind, row.id].append(row)
        return found

    async def _refresh(self, document: Attended) -> None:
        try:
            await document.refresh()
        except RefusedError:
            await asyncio.sleep(_RETRY_SECONDS)
            self._doubt([(document.kind, document.id)])

    def _spawn(self, work: Any) -> None:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)

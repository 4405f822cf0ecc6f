"""The service's stores in SQL, for any kind of document. `service/store.py` says what each method must do."""

import time
import zlib
from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

import orjson
from sqlalchemy import ColumnElement, Connection, Select, Table, and_, bindparam, exists, func, select

from ..service.store import ConflictError, Entry, Store, Stored
from .database import Database, RepeatedWriteError
from .schema import documents, edit_ids, entries, presence

_KIND, _ID, _NUMBER = bindparam("its_kind"), bindparam("its_id"), bindparam("its_number")  # type: ignore[var-annotated]
_OF_KIND = documents.c.kind == _KIND
_NO_END = 2**31 - 1


def _its(table: Table) -> ColumnElement[bool]:
    return (table.c.kind == _KIND) & (table.c.id == _ID)


def _beginning(pick: Any, *conditions: Any) -> Any:
    among = _its(entries), entries.c.begins.is_not(None), *conditions
    return select(pick(entries.c.number)).where(*among).correlate(None).scalar_subquery()


def _with_entries(*conditions: Any) -> Select[Any, Any, Any, Any, Any, Any, Any, Any]:
    """In one statement, so that all of it is from one moment."""
    wanted = and_(_its(entries), *conditions)
    about = documents.c["key", "number", "created_at", "touched_at"]
    return (
        select(*about, *entries.c["number", "begins", "data", "checksum"])
        .select_from(documents.outerjoin(entries, wanted))
        .where(_its(documents))
    )


_FIRST_OF_PART = _beginning(func.min, entries.c.begins == bindparam("part"))
_NEXT_BEGINNING = func.coalesce(_beginning(func.min, entries.c.number > _FIRST_OF_PART), _NO_END)
_LATEST_PART = _with_entries(entries.c.number >= _beginning(func.max))
_EARLIER_PART = _with_entries(entries.c.number >= _FIRST_OF_PART, entries.c.number < _NEXT_BEGINNING)
_AFTER = _with_entries(entries.c.number > _NUMBER)
_EDIT_IDS = select(edit_ids.c.edit_id).where(_its(edit_ids))
_ADVANCE = documents.update().where(_its(documents), documents.c.number < _NUMBER)
_ADD_ENTRY = entries.insert()
# The entry before stays, in case the latest is damaged.
_DROP_REPLACED = entries.delete().where(_its(entries), entries.c.number < _NUMBER - 1)


class Stores(dict[str, Store]):
    """A store for any kind that is asked for."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def __missing__(self, kind: str) -> Store:
        return self.setdefault(kind, SqlStore(self._database, kind))


class _Addition(NamedTuple):
    kind: str
    id: str
    entry: Entry
    row: dict[str, Any]


class SqlStore:
    def __init__(self, database: Database, kind: str) -> None:
        self._database = database
        self._kind = kind

    async def create(self, id: str, key: str, first: Entry) -> None:
        await self._database.write(
            lambda connection: insert_document(connection, self._kind, id, key, [first])
        )

    async def append(self, id: str, entry: Entry) -> None:
        addition = _Addition(self._kind, id, entry, _entry_row(self._kind, id, entry))
        try:
            await self._database.write_in_batch(self._append_all, addition)
        except RepeatedWriteError:
            stored = await self.read_after(id, entry.number - 1)
            if not stored or [_text(each.data) for each in stored.entries[:1]] != [addition.row["data"]]:
                raise

    async def read(self, id: str, part: int | None = None) -> Stored | None:
        if part is not None:
            return await self._stored(_EARLIER_PART, id, part=part)
        if (stored := await self._stored(_LATEST_PART, id)) is None:
            return None
        if not stored.entries and (earlier := await self.read_after(id, stored.number - 2)):
            stored.entries.extend(entry for entry in earlier.entries if entry.begins is not None)
        found = await self._database.read(_EDIT_IDS, its_kind=self._kind, its_id=id)
        stored.edit_ids.update(edit_id for (edit_id,) in found)
        return stored

    async def read_after(self, id: str, number: int) -> Stored | None:
        """With only the entries after that number, and no `edit_ids`."""
        return await self._stored(_AFTER, id, its_number=number)

    async def find(self, keys: Collection[str]) -> list[str]:
        return await self._ids(documents.c.key.in_(list(keys)), order=documents.c.created_order.desc())

    async def touch(self, ids: Collection[str]) -> None:
        touch = documents.update().where(_OF_KIND, documents.c.id.in_(list(ids)))
        values = {"its_kind": self._kind, "touched_at": int(time.time())}
        await self._database.write(lambda connection: connection.execute(touch, values))

    async def delete(self, id: str) -> None:
        def delete(connection: Connection) -> None:
            self._database.announce(connection, [(self._kind, id)])
            connection.execute(
                documents.delete().where(_its(documents)), {"its_kind": self._kind, "its_id": id}
            )

        await self._database.write(delete)

    async def count(self) -> int:
        [(count,)] = await self._database.read(select(func.count()).where(_OF_KIND), its_kind=self._kind)
        return int(count)

    async def untouched_since(self, moment: float) -> list[str]:
        is_attended = exists().where(presence.c.kind == documents.c.kind, presence.c.id == documents.c.id)
        return await self._ids(
            documents.c.touched_at < int(moment), documents.c.due_at.is_(None), ~is_attended
        )

    async def due_by(self, moment: float) -> list[str]:
        return await self._ids(documents.c.due_at <= int(moment), order=documents.c.due_at)

    async def latest(self, count: int) -> list[str]:
        return await self._ids(order=documents.c.touched_at.desc(), most=count)

    async def _ids(self, *conditions: Any, order: Any = None, most: int | None = None) -> list[str]:
        query = select(documents.c.id).where(_OF_KIND, *conditions).order_by(order).limit(most)
        return [id for (id,) in await self._database.read(query, its_kind=self._kind)]

    async def _stored(self, query: Any, id: str, **values: int) -> Stored | None:
        if not id.isprintable():
            return None  # PostgreSQL cannot even be asked about a NUL.
        rows = await self._database.read(query, its_kind=self._kind, its_id=id, **values)
        if not rows:
            return None
        whole = [
            Entry(number, data, begins)
            for *_, number, begins, text, checksum in rows
            if isinstance(data := _parsed(text), dict) and checksum in (None, _checksum(number, text))
        ]
        whole.sort(key=lambda entry: entry.number)
        key, latest, created_at, touched_at = rows[0][:4]
        return Stored(key, max(latest, whole[-1].number) if whole else latest, created_at, touched_at, whole)

    def _append_all(self, connection: Connection, additions: list[_Addition]) -> None:
        # In one order on every server, so that no two transactions wait for each other's rows.
        additions = sorted(additions, key=lambda each: each.id)
        heads = [
            _named(each)
            | {"number": each.entry.number, "touched_at": each.row["at"], "due_at": each.entry.due_at}
            for each in additions
        ]
        if connection.execute(_ADVANCE, heads).rowcount != len(additions):
            raise ConflictError
        connection.execute(_ADD_ENTRY, [each.row for each in additions])
        if replacing := [_named(each) for each in additions if each.entry.replaces]:
            connection.execute(_DROP_REPLACED, replacing)
        _insert_edit_ids(connection, ((each.kind, each.id, each.entry) for each in additions))
        self._database.announce(connection, [(each.kind, each.id) for each in additions])


def insert_document(connection: Connection, kind: str, id: str, key: str, its_entries: list[Entry]) -> None:
    now, last = time.time_ns(), its_entries[-1]
    times = {"created_order": now, "created_at": now // 10**9, "touched_at": now // 10**9}
    row = {"kind": kind, "id": id, "key": key, "number": last.number, "due_at": last.due_at, **times}
    connection.execute(documents.insert(), row)
    connection.execute(_ADD_ENTRY, [_entry_row(kind, id, entry) for entry in its_entries])
    _insert_edit_ids(connection, ((kind, id, entry) for entry in its_entries))


def _insert_edit_ids(connection: Connection, added: Iterable[tuple[str, str, Entry]]) -> None:
    if rows := [
        {"kind": kind, "id": id, "edit_id": entry.edit_id} for kind, id, entry in added if entry.edit_id
    ]:
        connection.execute(edit_ids.insert(), rows)


def _named(addition: _Addition) -> dict[str, Any]:
    return {"its_kind": addition.kind, "its_id": addition.id, "its_number": addition.entry.number}


def _entry_row(kind: str, id: str, entry: Entry) -> dict[str, Any]:
    text = _text(entry.data)
    return {
        "kind": kind,
        "id": id,
        "number": entry.number,
        "at": int(time.time()),
        "begins": entry.begins,
        "data": text,
        "checksum": _checksum(entry.number, text),
    }


def _checksum(number: object, text: object) -> int:
    return zlib.crc32(f"{number} {text}".encode())


def _text(data: object) -> str:
    return orjson.dumps(data).decode()


def _parsed(text: str) -> Any:
    """None if it is damaged."""
    try:
        return orjson.loads(text)
    except ValueError:
        return None

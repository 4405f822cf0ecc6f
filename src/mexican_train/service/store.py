"""What the service needs of a store, and one that keeps everything in memory.

A store holds the documents of one kind, each as numbered entries. It never looks inside an entry's data.
"""

import json
import time
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Protocol


class Entry(NamedTuple):
    number: int
    data: dict[str, Any]  # Plain JSON.
    begins: int | None = None  # The document can be read from here on. It is this part, such as game 2.
    replaces: bool = False  # Whether the earlier entries may go.
    edit_id: str | None = None  # Kept for as long as the document is, so that a repeat can be told.
    due_at: int | None = None  # When the document next acts by itself. Each entry overrules the last.


@dataclass(frozen=True)
class Stored:
    key: str  # What else it can be found by: a table's code, or the hash of a sheet's token.
    number: int  # The latest that was written, even if that entry has been lost.
    created_at: int
    touched_at: int
    entries: list[Entry]  # In order, without any that are damaged.
    edit_ids: set[str] = field(default_factory=set)
    restored_at: int = 0  # A restored file can put other entries under the same numbers.


class ConflictError(Exception):
    """The id, the key or the number has been taken, perhaps by another tab or server."""


class Store(Protocol):
    """A write is whole or not at all, and returns once it will last. A failure is a `RefusedError`."""

    async def create(self, id: str, key: str, first: Entry) -> None:
        """Raises `ConflictError` if the id or the key is in use."""

    async def append(self, id: str, entry: Entry) -> None:
        """Raises `ConflictError` if the document has reached that number already, or has gone."""

    async def read(self, id: str, part: int | None = None) -> Stored | None:
        """The entries from the latest beginning, or from the first of that part to the next beginning."""

    async def find(self, keys: Collection[str]) -> list[str]:
        """The ids of the documents that have any of these keys, newest first."""

    async def touch(self, ids: Collection[str]) -> None:
        """Puts off their expiry, as any write does."""

    async def delete(self, id: str) -> None: ...

    async def count(self) -> int: ...

    async def untouched_since(self, moment: float) -> list[str]:
        """Leaves out those that still have something to do."""

    async def due_by(self, moment: float) -> list[str]:
        """The ids of those whose latest `due_at` has come, earliest first. Only tables have one."""


def entries_of_part(entries: list[Entry], part: int | None) -> list[Entry]:
    """Of all a document's entries, those that `Store.read` gives."""
    runs: list[list[Entry]] = [[]]
    for entry in entries:
        if entry.begins is not None:
            runs.append([])
        runs[-1].append(entry)
    return runs[-1] if part is None else next((run for run in runs[1:] if run[0].begins == part), [])


class MemoryStore:
    def __init__(self) -> None:
        self.documents: dict[str, Stored] = {}

    async def create(self, id: str, key: str, first: Entry) -> None:
        if id in self.documents or await self.find([key]):
            raise ConflictError
        self.documents[id] = Stored(key, first.number - 1, int(time.time()), 0, [])
        await self.append(id, first)

    async def append(self, id: str, entry: Entry) -> None:
        stored = self.documents.get(id)
        if stored is None or stored.number >= entry.number:
            raise ConflictError
        if entry.replaces:
            stored.entries.clear()
        stored.entries.append(entry._replace(data=json.loads(json.dumps(entry.data))))
        if entry.edit_id:
            stored.edit_ids.add(entry.edit_id)
        self.documents[id] = replace(stored, number=entry.number, touched_at=int(time.time()))

    async def read(self, id: str, part: int | None = None) -> Stored | None:
        if (stored := self.documents.get(id)) is None:
            return None
        return replace(stored, entries=entries_of_part(stored.entries, part), edit_ids=set(stored.edit_ids))

    async def find(self, keys: Collection[str]) -> list[str]:
        return [id for id, stored in reversed(self.documents.items()) if stored.key in keys]

    async def touch(self, ids: Collection[str]) -> None:
        for id in self.documents.keys() & ids:
            self.documents[id] = replace(self.documents[id], touched_at=int(time.time()))

    async def delete(self, id: str) -> None:
        self.documents.pop(id, None)

    async def count(self) -> int:
        return len(self.documents)

    async def untouched_since(self, moment: float) -> list[str]:
        due = self._due()
        return [id for id, stored in self.documents.items() if stored.touched_at < moment and id not in due]

    async def due_by(self, moment: float) -> list[str]:
        due = self._due()
        return sorted((id for id in due if due[id] <= moment), key=due.__getitem__)

    def _due(self) -> dict[str, int]:
        latest = ((id, stored.entries[-1].due_at) for id, stored in self.documents.items())
        return {id: due_at for id, due_at in latest if due_at is not None}

"""The service's `Store` in the browser's IndexedDB, through `web/js/device/documents.js`."""

import json
from collections.abc import Collection, Mapping
from typing import Any

from ..service import RefusedError
from ..service.peers import Attended, Peers
from ..service.store import ConflictError, Entry, Stored, entries_of_part
from ..words import msg


class BrowserStore:
    def __init__(self, kind: str, documents: Any) -> None:
        self._kind = kind
        self._documents = documents

    async def create(self, id: str, key: str, first: Entry) -> None:
        if not await self._call("create", id, key, _entry_data(first)):
            raise ConflictError

    async def append(self, id: str, entry: Entry) -> None:
        if not await self._call("append", id, _entry_data(entry)):
            raise ConflictError

    async def read(self, id: str, part: int | None = None) -> Stored | None:
        if (found := await self._call("read", id)) is None:
            return None
        entries = [Entry(each["number"], each["data"], each["begins"]) for each in found["entries"]]
        return Stored(
            found["key"],
            found["number"],
            found["created_at"],
            found["touched_at"],
            entries_of_part(entries, part),
            set(found["edit_ids"]),
            found.get("restored_at", 0),
        )

    async def is_at(self, id: str, number: int, restored_at: int) -> bool:
        return bool(await self._call("isAt", id, number, restored_at))

    async def find(self, keys: Collection[str]) -> list[str]:
        return [each["id"] for each in await self._call("list") if each["key"] in keys]

    async def touch(self, ids: Collection[str]) -> None:
        """Nothing expires on a device."""

    async def delete(self, id: str) -> None:
        await self._call("remove", id)

    async def count(self) -> int:
        return len(await self._call("list"))

    async def untouched_since(self, moment: float) -> list[str]:
        return [each["id"] for each in await self._call("list") if each["touched_at"] < moment]

    async def due_by(self, moment: float) -> list[str]:
        return []  # Games over days are on a server.

    async def _call(self, name: str, *arguments: object) -> Any:
        outcome = json.loads(await self._documents(name, json.dumps([self._kind, *arguments])))
        if "failure" not in outcome:
            return outcome["value"]
        if outcome["failure"] == "QuotaExceededError":
            reason = msg("That was not saved, because this device is full. Free some space, and try again.")
        else:
            reason = msg("That was not saved, because the browser refused to store it. Try again.")
        raise RefusedError("not_saved", reason)


class Tabs(Peers):
    """Word of a write by a page or another tab can come late, so each request looks for itself."""

    has_other_writers = True

    def __init__(self, stores: Mapping[str, BrowserStore]) -> None:
        super().__init__()
        self._stores = stores

    async def entries_after(self, document: Attended) -> list[Entry] | None:
        store = self._stores[document.kind]
        try:
            return [] if await store.is_at(document.id, document.number, document.restored_at) else None
        except RefusedError:
            return []  # When the store has failed, what is in memory can still be exported.


def _entry_data(entry: Entry) -> dict[str, Any]:
    return {
        "number": entry.number,
        "data": entry.data,
        "begins": entry.begins,
        "replaces": entry.replaces,
        "edit_id": entry.edit_id,
    }

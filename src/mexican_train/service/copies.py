"""Putting a sheet or a club on a server: the device writes it as a file, and the server keeps a copy."""

import json
from collections.abc import Callable
from typing import Annotated, Any, Literal

from ..club.club_files import read_club, write_club
from ..club.limits import ClubError
from ..scorepad import Sheet
from ..scorepad.history import History
from ..scorepad.stored import sheet_from_data, sheet_to_data
from ..scorepad.view import sheet_view
from ..words import in_words, msg
from .caller import Caller
from .clubs.live import LiveClub, first_entry
from .documents import Next
from .edited import Edited
from .refusals import RefusedError, malformed, refusing
from .requests import Answer, File, Key, Request, Text, Within
from .sheets.live import LiveSheet, entry_for
from .sheets.requests import AboutSheet, EditId
from .store import Entry, Stored

_LARGEST_SHEET = 200_000  # Bytes. Sixty rounds of fourteen counted hands take less.


def _sheet_entry(file: bytes) -> Entry | None:
    """Unlike what the store holds, this came from outside, so it must prove that it can be shown."""
    try:
        sheet = sheet_from_data(json.loads(file[:_LARGEST_SHEET]))
        Sheet.new(sheet.names, sheet.rules, sheet.title)
        json.dumps(in_words(sheet_view(History(sheet)), "en"))
    except Exception:
        return None
    return entry_for(0, History(sheet))


def _club_entry(file: bytes) -> Entry:
    return first_entry(read_club(file))


_KINDS: dict[str, tuple[type[Edited[Any]], Callable[[Any], bytes], Callable[[bytes], Entry | None]]] = {
    "sheet": (LiveSheet, lambda value: json.dumps(sheet_to_data(value.sheet)).encode(), _sheet_entry),
    "club": (LiveClub, lambda value: write_club(value.club), _club_entry),
}


class DocumentFile(Request, name="document_file", costs=("thinking",)):
    kind: Literal["sheet", "club"]
    id: Text

    async def answer(self, caller: Caller) -> File:
        kind, write, _ = _KINDS[self.kind]
        return File(write((await kind.to_change(caller, self.id)).value), "application/octet-stream")


class UpdateCopy(Request, name="update_copy", costs=("thinking",)):
    """The same key is the same copy. It takes its original's `number`, so a late request undoes nothing."""

    kind: Literal["sheet", "club"]
    key: Key
    number: Annotated[int, Within(ge=1, lt=2**30)]  # With room to grow in PostgreSQL's column.
    file: bytes = b""
    # From now on the copy is the document, and only this same move may replace it.
    move: EditId | None = None

    async def answer(self, caller: Caller) -> Answer:
        kind, _, read = _KINDS[self.kind]
        with refusing("malformed", ClubError):
            first = await caller.service.workers.run("files", read, self.file)
        if first is None:
            raise malformed("file", "it is not a score sheet")
        made = (
            await kind.create(caller, first, self.key) if "creation" in self.costs else kind.made_by(self.key)
        )
        number = self.number + bool(self.move)  # Past the copy that others have followed.
        live, entry = await caller.open(kind, made[self.kind]), first._replace(number=number)
        value, _ = live.salvaged(Stored(live.key, number, 0, 0, [entry]))

        def propose(before: Any) -> Next[Any] | None:
            mark = None if live.has_made(self.move) else self.move
            if (number > live.number or (mark and value == before)) and not live.is_edited(but=self.move):
                return Next(value, entry._replace(number=max(number, live.number + 1), edit_id=mark))
            if value != before:
                raise RefusedError("stale", msg("The server has changes that this device does not."))
            return None

        await live.commit(propose)
        return made


class CopyDocument(UpdateCopy, name="copy_document", costs=("thinking", "creation")):
    """Makes the copy if there is none."""


class DeleteCopy(AboutSheet, name="delete_copy"):
    """Leaves one that has since become the sheet itself."""

    async def answer(self, caller: Caller) -> None:
        await (await self.kept(caller)).delete(unless_edited=True)

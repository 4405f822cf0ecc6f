"""The score pad's requests. A sheet's id lets one read it, and its token write."""

import logging
import time
from contextlib import suppress
from dataclasses import field, replace
from typing import Annotated, Literal

from ...scorepad import Sheet, SheetError, SheetRules
from ...scorepad.history import History
from ...scorepad.sheet import OnRoster
from ...scorepad.view import blank_view, summaries_view
from ..caller import DAY, Caller
from ..refusals import RefusedError, refusing
from ..requests import Answer, File, Key, Request, Text, Whole, Within
from ..tokens import token_hash
from .live import LiveSheet, entry_for, sheet_in

MOST_LISTED = 500
MEDIA_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
EditId = Annotated[str, Within(pattern=r"^[A-Za-z0-9_-]{1,40}$")]  # An edit that is sent again is made once.
Switches = dict[Text, Text | int | bool | None]
Choices = Annotated[dict[Text, Text], Within(max_length=300)]
_log = logging.getLogger(__name__)


class NewSheet(Request, name="new_sheet", costs=("creation",)):
    names: Annotated[list[Text], Within(max_length=100)]
    title: Text = ""
    rules: Switches = field(default_factory=dict)
    preset: Text | None = None
    people: Annotated[list[Whole], Within(max_length=100)] | None = None  # Their ids in a club.
    key: Key | None = None

    async def answer(self, caller: Caller) -> Answer:
        with refusing("illegal", SheetError):
            rules = SheetRules.for_table(len(self.names), self.rules, self.preset)
            sheet = Sheet.new(self.names, rules, self.title)
        if self.people and len(self.people) == len(sheet.players):
            pairs = zip(sheet.players, map(OnRoster, self.people, sheet.names), strict=True)
            sheet = replace(sheet, players=tuple(replace(player, person=person) for player, person in pairs))
        return await keep(caller, sheet, self.key)


class BlankSheet(Request, name="blank_sheet"):
    players: int
    rules: Switches = field(default_factory=dict)
    preset: Text | None = None

    async def answer(self, caller: Caller) -> Answer:
        with refusing("illegal", SheetError):
            return blank_view(self.players, self.rules, self.preset)


class PreviewImport(Request, name="preview_import", costs=("thinking",)):
    """How the file would be read, or why it cannot be. Nothing is stored."""

    file: bytes = b""
    choices: Choices = field(default_factory=dict)

    async def answer(self, caller: Caller) -> Answer:
        from ...scorepad.importing import preview

        return await caller.service.workers.run("files", preview, self.file, self.choices)


class ImportSheet(Request, name="import_sheet", costs=("thinking", "creation")):
    file: bytes = b""
    choices: Choices = field(default_factory=dict)
    key: Key | None = None

    async def answer(self, caller: Caller) -> Answer:
        from ...scorepad.importing import FileError, TooLargeError, import_sheet

        try:
            imported = await caller.service.workers.run("files", import_sheet, self.file, self.choices)
        except FileError as error:
            code = "too_large" if isinstance(error, TooLargeError) else "malformed"
            raise RefusedError(code, error.message) from None
        return {**await keep(caller, imported.sheet, self.key), "warnings": imported.warnings}


class SheetSummaries(Request, name="sheet_summaries"):
    """Listing a sheet renews it, so that a family's old games stay while it keeps playing."""

    tokens: Annotated[list[Text], Within(max_length=MOST_LISTED)]

    async def answer(self, caller: Caller) -> Answer:
        store, found, due = caller.service.all(LiveSheet).store, [], []
        for id in await store.find([token_hash(token) for token in self.tokens]):
            try:
                if stored := await store.read(id):
                    found.append((id, stored.created_at, sheet_in(stored)))
                    due += [id] * (stored.touched_at < time.time() - DAY / 2)
            except (SheetError, LookupError, TypeError):
                _log.error("The sheet %s is damaged, so it is left out of its keeper's list.", id)
        if due:
            with suppress(RefusedError):  # A full disk must not hide them.
                await store.touch(due)
        summaries = await caller.service.workers.run("quick", summaries_view, found)
        return {**summaries, "keep_days": caller.service.keep_days}


class AboutSheet(Request):
    sheet: Text

    async def kept(self, caller: Caller) -> LiveSheet:
        """The sheet, for its keeper alone."""
        return await LiveSheet.to_change(caller, self.sheet)


class SheetState(AboutSheet, name="sheet"):
    async def answer(self, caller: Caller) -> Answer:
        return (await caller.open(LiveSheet, self.sheet)).state()


class DeleteSheet(AboutSheet, name="delete_sheet"):
    async def answer(self, caller: Caller) -> None:
        await (await self.kept(caller)).delete()


class SheetLink(AboutSheet, name="sheet_link"):
    async def answer(self, caller: Caller) -> Answer:
        return await LiveSheet.link(caller, self.sheet)


class ExportSheet(AboutSheet, name="export_sheet", costs=("thinking",)):
    kind: Literal["csv", "xlsx"]

    async def answer(self, caller: Caller) -> File:
        from ...scorepad.exporting import to_csv, to_xlsx

        live = await caller.open(LiveSheet, self.sheet)
        write = to_csv if self.kind == "csv" else to_xlsx
        # The title stays out of the name, since in a header it would not be text.
        name = f"mexican-train-{time.strftime('%Y-%m-%d', time.localtime(live.created_at))}.{self.kind}"
        data = await caller.service.workers.run("quick", write, live.value.sheet, caller.language)
        return File(data, MEDIA_TYPES[self.kind], name)


async def keep(
    caller: Caller, sheet: Sheet, key: str | None, club: str | None = None, suffix: str = ""
) -> Answer:
    return await LiveSheet.create(caller, entry_for(0, History(sheet, club=club)), key, suffix)

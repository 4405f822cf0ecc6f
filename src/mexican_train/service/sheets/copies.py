"""A server's copy of a sheet that lives on a device, for others to follow."""

import json
from typing import Annotated, Any

from ...scorepad import Sheet
from ...scorepad.history import History
from ...scorepad.stored import sheet_from_data
from ...scorepad.view import sheet_view
from ...words import in_words
from ..caller import Caller
from ..documents import Next
from ..refusals import malformed
from ..requests import Within
from .live import entry_for
from .requests import AboutSheet

_LARGEST = 200_000  # Characters. Sixty rounds of fourteen counted hands take less.


class CopySheet(AboutSheet, name="copy_sheet"):
    """Makes the sheet the same as its original, whose `number` it takes. So a late request does nothing."""

    number: Annotated[int, Within(ge=0, lt=2**31)]  # As much as PostgreSQL's column holds.
    data: dict[str, Any]

    async def answer(self, caller: Caller) -> None:
        live, history = await self.kept(caller), History(_checked(self.data))
        change = Next(history, entry_for(self.number, history))
        await live.commit(lambda _: change if self.number > live.number else None)


def _checked(data: dict[str, Any]) -> Sheet:
    """Unlike what the store holds, this came from outside, so it must prove that it can be shown."""
    try:
        if len(json.dumps(data)) > _LARGEST:
            raise ValueError
        sheet = sheet_from_data(data)
        Sheet.new(sheet.names, sheet.rules, sheet.title)
        json.dumps(in_words(sheet_view(History(sheet)), "en"))
    except Exception:
        raise malformed("data", "it is not a score sheet") from None
    return sheet

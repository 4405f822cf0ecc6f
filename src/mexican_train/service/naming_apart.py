"""Names a sheet or a club that came from a file, and is now kept beside this device's own version."""

from dataclasses import replace

from ..scorepad.edits import ChangeSettings
from ..scorepad.names import LONGEST_TITLE
from .caller import Caller
from .clubs.live import LiveClub
from .requests import Answer, Request, Text
from .sheets.live import LiveSheet
from .tokens import suffix_of


class NameApart(Request, name="name_apart"):
    ending: Text
    sheet: Text = ""
    club: Text = ""

    async def answer(self, caller: Caller) -> Answer:
        ending = self.ending[: LONGEST_TITLE // 2]
        room = LONGEST_TITLE - len(ending)
        id = f"name_apart {self.club or self.sheet}"  # A double can get a double of its own.
        if self.club:
            club = await LiveClub.to_change(caller, self.club)
            name = club.value.club.settings.name[:room] + ending
            store = caller.service.all(LiveSheet).store
            # It lets go of the first club's sheets, and of finished ones that did not come with it.
            bare = {
                at: replace(game, sheet=None)
                for at, game in club.value.club.games.items()
                if game.sheet
                and (
                    suffix_of(game.sheet) != suffix_of(self.club)
                    or (game.scores and not await store.read(game.sheet))
                )
            }
            await club.change(
                lambda old: replace(old.with_games(bare), settings=replace(old.settings, name=name)), id
            )
        else:
            live = await LiveSheet.to_change(caller, self.sheet)
            name = (live.value.sheet.title or ", ".join(live.value.sheet.names))[:room] + ending
            await live.edit(lambda old: old.after(ChangeSettings(name), id), id)
        return {"name": name}

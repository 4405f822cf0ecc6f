"""The sheets that a club makes. Each follows its table's seats, and hands in its own result."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from ...club.club import Club
from ...club.games import unlike
from ...club.table_sheets import reported, reseated, sheet_for, table_of, with_people
from ...scorepad import Sheet, SheetRules
from ...scorepad.history import History
from ...words import msg
from ..caller import Caller
from ..refusals import PASSING, RefusedError
from ..requests import Answer, Whole
from ..sheets.live import LiveSheet
from ..sheets.requests import keep
from ..tokens import derived, suffix_of
from .live import LiveClub, refusing_illegal
from .requests import AboutClub

_MOST_SHEETS = 100  # For one table, one after another.


class AboutTable(AboutClub):
    game: Whole

    def new_sheet(self, caller: Caller, club: Club) -> Sheet:
        with refusing_illegal():
            return sheet_for(club, self.game, caller.language)

    def key(self, caller: Caller, earlier: int = 0) -> str:
        """Of the table's sheet after so many earlier ones. It gives no clue to the club's token."""
        token = (caller.token or "").removesuffix(suffix_of(self.club))
        return derived(f"table {self.game}" + f" sheet {earlier}" * bool(earlier), token)


class TableSheet(AboutTable, name="club_sheet", costs=("creation",)):
    """Makes the table's sheet when it is first asked for. One that the table has let go is not used again."""

    async def answer(self, caller: Caller) -> Answer:
        live, store = await self.organised(caller), caller.service.all(LiveSheet).store
        suffix = suffix_of(live.id)  # A doubled club's sheets are doubled with it.
        for earlier in range(_MOST_SHEETS):
            made = LiveSheet.made_by(key := self.key(caller, earlier), suffix)
            exists = await store.read(made["sheet"])
            sheet, game = self.new_sheet(caller, live.value.club), live.value.club.games[self.game]
            if made["sheet"] == game.sheet or not (game.sheet or exists):
                break
        else:
            raise RefusedError("illegal", msg("This table has had too many sheets. Type its totals."))
        if game.scores:
            await caller.open(LiveSheet, game.sheet or "")  # A blank one in its place would wipe the result.
        await keep(caller, sheet, key, live.id, suffix)
        await live.change(
            lambda club: club.with_games({self.game: replace(club.game(self.game), sheet=made["sheet"])})
        )
        opened = await caller.open(LiveSheet, made["sheet"])
        if opened.value.sheet.is_over or not game.scores:  # An older one may have come back from a file.
            await hand_in(caller, opened)
        return made


class SheetToStart(AboutTable, name="club_sheet_to_start"):
    """The fields of a `new_sheet`, for a keeper whose device cannot reach the club."""

    async def answer(self, caller: Caller) -> Answer:
        club = (await self.organised(caller)).value.club
        sheet, people = self.new_sheet(caller, club), list(club.games[self.game].people)
        key = derived("seats", "\n".join([self.key(caller) + suffix_of(self.club), *sheet.names]))
        # Only the unusual rules, since a shorter link makes a QR code that is easier to scan.
        usual = SheetRules.for_table(len(sheet.names), {}).switches()
        rules = {name: value for name, value in sheet.rules.switches().items() if value != usual[name]}
        return {"names": [*sheet.names], "people": people, "title": sheet.title, "rules": rules, "key": key}


async def require_column(caller: Caller, club: Club, id: int | None, person: int) -> None:
    """A leaver's column stays, so a table can have a free seat while its sheet is full."""
    game = club.games.get(id) if id is not None else None
    if game and game.sheet and person not in game.people and person in club.people:
        sheet = None
        with _unless_final():
            sheet = (await caller.open(LiveSheet, game.sheet)).value.sheet
        if sheet and not game.scores:
            with refusing_illegal():
                reseated(sheet, club, game, replace(game, people=(*game.people, person)))


async def tell_sheets(caller: Caller, before: Club, after: Club, but: str = "") -> None:
    """After a change to the club, its sheets follow their seats and names, and learn whether they count."""
    ids = {*after.games.unlike(before.games)}
    if after.people is not before.people:
        renamed = {*unlike(before.people, after.people)}
        ids |= {id for id, game in after.games.items() if not game.scores and renamed & {*game.people}}
    games = [game for id in ids for club in (before, after) if (game := club.games.get(id))]
    for id in {game.sheet for game in games if game.sheet and game.sheet != but}:
        with _unless_final():
            sheet = await caller.open(LiveSheet, id)
            was_counted = sheet.value.is_counted
            await sheet.edit(partial(_following, id, before, after))
            if sheet.value.is_counted and not was_counted:
                await hand_in(caller, sheet)  # Its keeper may have gone on meanwhile.


async def club_of(caller: Caller, sheet: LiveSheet) -> LiveClub | None:
    with _unless_final():
        return await caller.open(LiveClub, sheet.value.club) if sheet.value.club else None
    return None


async def hand_in(caller: Caller, sheet: LiveSheet) -> None:
    live = await club_of(caller, sheet)
    with _unless_final():
        if live:
            before = live.value.club
            await live.change(lambda club: reported(club, sheet.id, sheet.value.sheet))
            await sheet.edit(partial(_following, sheet.id, live.value.club, live.value.club))
            return await tell_sheets(caller, before, live.value.club, but=sheet.id)
    if sheet.value.club:
        await sheet.edit(_let_go)


@refusing_illegal()
def _following(sheet_id: str, before: Club, after: Club, history: History) -> History:
    if (id := table_of(after, sheet_id)) is None:
        return _let_go(history)
    old, new = before.games.get(id, after.games[id]), after.games[id]
    if old.people != new.people and old.sheet == new.sheet and not (old.scores or new.scores):
        sheet = reseated(with_people(history, before, old).sheet, after, old, new)
        if sheet != history.sheet:
            history = replace(history, sheet=sheet, steps=(), undone=())
    return with_people(history if history.is_counted else replace(history, is_counted=True), after, new)


def _let_go(history: History) -> History:
    return replace(history, is_counted=False) if history.is_counted else history


@contextmanager
def _unless_final() -> Iterator[None]:
    """A sheet goes on without its club, and a club without its sheet. A passing failure is worth a retry."""
    try:
        yield
    except RefusedError as refusal:
        if refusal.code in PASSING:
            raise

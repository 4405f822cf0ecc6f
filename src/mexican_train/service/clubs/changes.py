"""The organiser's changes to a club's settings, people and nights. Each is answered with the new state."""

from dataclasses import replace
from typing import Annotated

from ...club import nights, roster
from ...club.club import Club
from ...club.limits import ClubError
from ..caller import Caller
from ..refusals import refusing
from ..requests import Answer, Text, Whole, Within
from ..sheets.requests import EditId
from .live import LiveClub
from .requests import AboutClub, GivenSettings, Names, night_in
from .sheets import require_column, tell_sheets


class Change(AboutClub):
    id: EditId
    since: Whole | None = None  # The number of the state that the asker has.

    async def answer(self, caller: Caller) -> Answer:
        live = await self.organised(caller)
        before = live.value.before(self.id)  # A first try may have failed before the sheets were told.
        await self.make(caller, live)
        await tell_sheets(caller, before, live.value.club)
        return live.state(self.since)

    async def make(self, caller: Caller, live: LiveClub) -> None:
        await live.change(self.apply, self.id)

    def apply(self, club: Club) -> Club:
        raise NotImplementedError


class DeleteClub(AboutClub, name="delete_club"):
    async def answer(self, caller: Caller) -> None:
        live = await self.organised(caller)
        club = live.value.club
        await live.delete()
        playing = [id for id, game in club.games.items() if not game.scores]
        await tell_sheets(caller, club, club.with_games(dict.fromkeys(playing)))


class Undo(Change, name="club_undo"):
    of: Text

    async def make(self, caller: Caller, live: LiveClub) -> None:
        with refusing("illegal", ClubError):
            await live.edit(lambda history: history.undone(self.of), self.id)


class ChangeSettings(GivenSettings, Change, name="club_settings"):
    def apply(self, club: Club) -> Club:
        return replace(club, settings=self.settings(club.settings.table_size))


class AddPeople(Change, name="club_add_people"):
    names: Names
    are_guests: bool = False
    night: Text | None = None  # They have come to it.

    def apply(self, club: Club) -> Club:
        after = roster.added(club, self.names, are_guests=self.are_guests)
        new = range(club.next_id, after.next_id)
        return nights.ticked(after, night_in(self.night), new, are_present=True) if self.night else after


class CorrectPerson(Change, name="club_correct_person"):
    person: Whole
    name: Text
    is_guest: bool = False

    def apply(self, club: Club) -> Club:
        return roster.corrected(club, self.person, self.name, is_guest=self.is_guest)


class MergePeople(Change, name="club_merge_people"):
    person: Whole
    into: Whole

    def apply(self, club: Club) -> Club:
        return roster.merged(club, self.person, self.into)


class RemovePerson(Change, name="club_remove_person"):
    person: Whole

    def apply(self, club: Club) -> Club:
        return roster.removed(club, self.person)


class Tick(Change, name="club_tick"):
    night: Text
    people: Annotated[list[Whole], Within(max_length=1000)]
    are_present: bool = True

    def apply(self, club: Club) -> Club:
        return nights.ticked(club, night_in(self.night), self.people, are_present=self.are_present)


class AboutDraw(Change):
    night: Text
    draw: Annotated[int, Within(ge=1, lt=2**31)]


class Draw(AboutDraw, name="club_draw", costs=("thinking",)):
    table_size: Whole
    games: Whole = 1
    moves_up: bool = False

    async def make(self, caller: Caller, live: LiveClub) -> None:
        if live.has_made(self.id):
            return
        club, night, size = live.value.club, night_in(self.night), self.table_size
        with refusing("illegal", ClubError):
            if self.moves_up:
                draws = nights.moved_up_tables(club, night, size)
            else:
                draws = await caller.service.workers.run(
                    "files", nights.mixed_tables, club, night, size, self.games
                )
        await live.change(lambda latest: nights.drawn(latest, night, self.draw, draws, size), self.id)


class TakeBackDraw(AboutDraw, name="club_take_back_draw"):
    def apply(self, club: Club) -> Club:
        return nights.undrawn(club, night_in(self.night), self.draw)


class Seat(AboutDraw, name="club_seat"):
    person: Whole
    game: Whole | None = None

    async def make(self, caller: Caller, live: LiveClub) -> None:
        await require_column(caller, live.value.club, self.game, self.person)
        await super().make(caller, live)

    def apply(self, club: Club) -> Club:
        return nights.seated(club, night_in(self.night), self.draw, self.person, self.game)


class GoHome(AboutDraw, name="club_go_home"):
    person: Whole

    def apply(self, club: Club) -> Club:
        return nights.gone_home(club, night_in(self.night), self.draw, self.person)

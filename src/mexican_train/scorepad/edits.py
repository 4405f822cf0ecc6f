"""Every change that can be made to a sheet. `apply` gives the new sheet."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from itertools import count
from typing import Any, Literal, get_args, get_origin

from ..rules import RulesError, Tile
from ..rules.errors import quoted
from ..words import message_of, msg
from .errors import MalformedEditError, OverwriteError, SheetError
from .rows import ABSENT, Cell, Row, checked_score
from .settings import SheetRules
from .sheet import Arrival, Player, Sheet

# What the writer saw in the cell, so that a score sent late cannot replace a newer one.
Seen = Cell | Literal["anything"]


@dataclass(frozen=True)
class Change:
    def apply(self, sheet: Sheet) -> Sheet:
        raise NotImplementedError


@dataclass(frozen=True)
class WriteScore(Change):
    """A number, a dash for a round sat out, or None to rub the cell out."""

    round: str
    seat: int
    score: Cell
    over: Seen = "anything"

    def apply(self, sheet: Sheet) -> Sheet:
        if isinstance(self.score, int):
            checked_score(self.score)
        return _written(sheet, self.round, self.seat, self.score, self.over)


@dataclass(frozen=True)
class CountTiles(Change):
    """The tiles left in a hand. None left is going out."""

    round: str
    seat: int
    tiles: list[str]
    over: Seen = "anything"

    def apply(self, sheet: Sheet) -> Sheet:
        hand: list[Tile] = []
        for text in self.tiles:
            try:
                tile = Tile.parse(text)
            except RulesError as error:
                raise SheetError(message_of(error)) from None
            if tile.high > (highest := sheet.rules.highest):
                raise SheetError(
                    msg("A double-{highest} set has no {tile}.", highest=highest, tile=str(tile))
                )
            if tile in hand:
                raise SheetError(msg("The {tile} is there twice.", tile=str(tile)))
            hand.append(tile)
        score = sheet.rules.hand_score(hand)
        return _written(sheet, self.round, self.seat, score, self.over, tuple(map(str, hand)))


@dataclass(frozen=True)
class Join(Change):
    """A latecomer. Without a `start` they begin with the highest total so far."""

    name: str
    start: int | None = None

    def apply(self, sheet: Sheet) -> Sheet:
        if self.start is None:
            arrival = Arrival(tuple(row.key for row in sheet.played), sheet.seats_taken)
            player = Player(self.name, arrival=arrival)
        else:
            player = Player(self.name, self.start)
        rows = tuple(replace(row, cells=(*row.cells, ABSENT if row.is_begun else None)) for row in sheet.rows)
        return replace(sheet, players=(*sheet.players, player), rows=rows)


@dataclass(frozen=True)
class ChangePlayer(Change):
    """Changes what is given: a name, a starting total, leaving or coming back."""

    seat: int
    name: str | None = None
    start: int | None = None
    has_left: bool | None = None

    def apply(self, sheet: Sheet) -> Sheet:
        player = _player(sheet, self.seat)
        if self.name is not None:
            player = replace(player, name=self.name)
        if self.start not in (None, player.start):
            player = replace(player, start=self.start or 0, arrival=None)
        is_leaving = self.has_left and not player.has_left
        if is_leaving and sheet.is_over and sheet.played[-1].cells[self.seat] != ABSENT:
            raise SheetError(msg("The game is over, and {name} played to the end.", name=player.name))
        if self.has_left is not None:
            player = replace(player, has_left=self.has_left)
        sheet = replace(sheet, players=(*sheet.players[: self.seat], player, *sheet.players[self.seat + 1 :]))
        for row in sheet.played:
            if player.has_left and row.cells[self.seat] is None:
                sheet = _written(sheet, row.key, self.seat, ABSENT)
        return sheet


@dataclass(frozen=True)
class MakeUpRounds(Change):
    """Gives a player the highest score of each round that they missed."""

    seat: int

    def apply(self, sheet: Sheet) -> Sheet:
        _player(sheet, self.seat)
        for row in sheet.missed(self.seat):
            if row.is_complete:
                highest = max((score for score in row.scores if score is not None), default=0)
                sheet = _written(sheet, row.key, self.seat, highest)
        return sheet


@dataclass(frozen=True)
class ChooseRound(Change):
    """Makes a round the next to be played, or says who starts it. Another double replaces the last round."""

    round: str
    starter: int | None = None

    def apply(self, sheet: Sheet) -> Sheet:
        for other in sheet.other_doubles():
            if other.key == self.round:
                sheet = replace(sheet, rows=(*sheet.rows[:-1], other))
        rows = list(sheet.rows)
        index = sheet.index(self.round)
        if self.starter is not None:
            _player(sheet, self.starter)
            rows[index] = replace(rows[index], starter=self.starter)
        if not rows[index].is_begun:
            rows.insert(len(sheet.played), rows.pop(index))
        return replace(sheet, rows=tuple(rows))


@dataclass(frozen=True)
class AddRound(Change):
    def apply(self, sheet: Sheet) -> Sheet:
        keys = {row.key for row in sheet.rows}
        rows = (Row.numbered(number, len(sheet.players)) for number in count(len(sheet.rows) + 1))
        row = next(row for row in rows if row.key not in keys)
        return replace(sheet, rows=(*sheet.rows, row), is_ended_early=False)


@dataclass(frozen=True)
class End(Change):
    """Ends the game with rounds unplayed, or takes it up again."""

    is_ended: bool = True

    def apply(self, sheet: Sheet) -> Sheet:
        if not self.is_ended:
            return replace(sheet, is_ended_early=False)
        if not sheet.played:
            raise SheetError(msg("No round has been played yet."))
        for row in sheet.played:
            if not row.is_complete:
                name = sheet.names[row.cells.index(None)]
                raise SheetError(
                    msg(
                        "{name} has no score for {round} yet: write it in before ending.",
                        name=name,
                        round=row.label,
                    )
                )
        return replace(sheet, is_ended_early=len(sheet.played) < len(sheet.rows))


@dataclass(frozen=True)
class ChangeSettings(Change):
    """Changes what is given: the title, and any rules. Scores that are written stay as they are."""

    title: str | None = None
    rules: dict[str, Any] | None = None

    def apply(self, sheet: Sheet) -> Sheet:
        rules = sheet.rules.changed(self.rules or {})
        rows = _rows_under(sheet, rules)
        is_ended = (sheet.is_over or sheet.is_ended_early) and len(sheet.played) < len(rows)
        title = sheet.title if self.title is None else self.title
        return replace(sheet, title=title, rules=rules, rows=rows, is_ended_early=is_ended)


@dataclass(frozen=True)
class Undo:
    """Takes back the edit with this id, so long as it is still the latest."""

    of: str


@dataclass(frozen=True)
class Redo:
    """Makes the edit with this id again, so long as it is the latest to be undone."""

    of: str


Edit = Change | Undo | Redo

_BY_TYPE: Mapping[str, type[Edit]] = {
    "score": WriteScore,
    "tiles": CountTiles,
    "join": Join,
    "player": ChangePlayer,
    "make_up": MakeUpRounds,
    "round": ChooseRound,
    "add_round": AddRound,
    "end": End,
    "settings": ChangeSettings,
    "undo": Undo,
    "redo": Redo,
}


def edit_of(data: Mapping[str, Any]) -> Edit:
    """The edit that a page sent: its `type`, and its fields by name."""
    values = dict(data)
    try:
        edit = _BY_TYPE[values.pop("type")](**values)
        if all(_is_of_type(getattr(edit, field.name), field.type) for field in fields(edit)):
            return edit
    except (KeyError, TypeError):
        pass
    raise MalformedEditError(msg("That is not a change to a score sheet: {edit}", edit=quoted(data)))


def _is_of_type(value: Any, kind: Any) -> bool:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is None:
        return type(value) is kind
    if origin is Literal:
        return value in parts
    if origin is list:
        return type(value) is list and all(_is_of_type(item, parts[0]) for item in value)
    return type(value) is dict if origin is dict else any(_is_of_type(value, part) for part in parts)


def _player(sheet: Sheet, seat: int) -> Player:
    if not 0 <= seat < len(sheet.players):
        raise SheetError(msg("That player is not on the sheet."))
    return sheet.players[seat]


def _written(
    sheet: Sheet, key: str, seat: int, cell: Cell, over: Seen = "anything", hand: tuple[str, ...] = ()
) -> Sheet:
    player = _player(sheet, seat)
    rows = list(sheet.rows)
    index = sheet.index(key)
    row = rows[index]
    cells: list[Cell] = list(row.cells)
    if not row.is_begun:
        cells = [ABSENT if other.has_left else None for other in sheet.players]
    unwritten: Cell = ABSENT if player.has_left else None
    if over != "anything" and cells[seat] not in (over, cell, unwritten):
        raise OverwriteError(
            msg(
                "{name}'s score for {round} was written as {score} on another device, and that one stands.",
                name=player.name,
                round=row.label,
                score=cells[seat],
            )
        )
    cells[seat] = unwritten if cell is None else cell
    # A round with nothing in it but dashes that nobody typed, or nothing but dashes at all, is unplayed.
    if not any(isinstance(other, int) for other in cells) and (cell is None or None not in cells):
        cells = [None] * len(cells)
    hands = {other: tiles for other, tiles in {**row.hands, seat: hand}.items() if tiles}
    # Sheet sorts the begun rounds first, which puts a newly begun one after the others.
    rows[index] = replace(row, cells=tuple(cells), hands=hands)
    is_ended = sheet.is_ended_early and 0 < sum(row.is_begun for row in rows) < len(rows)
    return replace(sheet, rows=tuple(rows), is_ended_early=is_ended)


def _rows_under(sheet: Sheet, rules: SheetRules) -> tuple[Row, ...]:
    """The rounds that are played, and then those that the new rules leave to play."""
    players = len(sheet.players)
    is_same = rules.blank_rows(players) == sheet.rules.blank_rows(players)
    if is_same or all(row.engine is None for row in sheet.rows):
        return sheet.rows
    for row in sheet.played:
        if (row.engine or 0) > rules.highest:
            raise SheetError(
                msg(
                    "A double-{highest} set has no {round}, and that round has scores.",
                    highest=rules.highest,
                    round=row.label,
                )
            )
    old = {row.key: row for row in sheet.rows}
    played = {row.key for row in sheet.played if row.engine is not None}
    whole = replace(rules, rounds=None).blank_rows(players)
    reached = max((index for index, row in enumerate(whole) if row.key in played), default=0)
    # New doubles that the game has already passed go last, so that it carries on from where it is.
    passed = [row for row in whole[:reached] if row.key not in old]
    to_play = [old.get(row.key, row) for row in whole if row.key not in played and row not in passed] + passed
    extra = [row for row in sheet.rows if row.engine is None and not row.is_begun]
    if rules.rounds:
        to_play = to_play[: max(0, rules.rounds - len(played))]
    return (*sheet.played, *to_play, *extra)

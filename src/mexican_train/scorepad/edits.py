"""Every change that can be made to a sheet. `apply` gives the new sheet, and what was done in a few words."""

from dataclasses import replace
from itertools import count
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StrictBool, StrictInt

from ..rules import RulesError, Tile
from .errors import SheetError
from .sheet import ABSENT, Cell, Player, Row, Sheet, SheetRules, checked_score

Applied = tuple[Sheet, str]


class _Edit(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class WriteScore(_Edit):
    """A number, a dash for a round sat out, or None to rub the cell out."""

    type: Literal["score"] = "score"
    round: str
    seat: StrictInt
    score: StrictInt | Literal["-"] | None

    def apply(self, sheet: Sheet) -> Applied:
        if isinstance(self.score, int):
            checked_score(self.score)
        return _written(sheet, self.round, self.seat, self.score)


class CountTiles(_Edit):
    """The tiles left in a hand. None left is going out."""

    type: Literal["tiles"] = "tiles"
    round: str
    seat: StrictInt
    tiles: list[str] = Field(max_length=200)

    def apply(self, sheet: Sheet) -> Applied:
        try:
            hand = [Tile.parse(tile) for tile in self.tiles]
        except RulesError as error:
            raise SheetError(str(error)) from None
        for index, tile in enumerate(hand):
            if tile.high > sheet.rules.highest:
                raise SheetError(f"A double-{sheet.rules.highest} set has no {tile}.")
            if tile in hand[:index]:
                raise SheetError(f"The {tile} is there twice.")
        return _written(sheet, self.round, self.seat, sheet.rules.hand_score(hand))


class Join(_Edit):
    """A latecomer. Without a `start` they begin with the highest total so far."""

    type: Literal["join"] = "join"
    name: str
    start: StrictInt | None = None

    def apply(self, sheet: Sheet) -> Applied:
        player = Player(self.name, highest_total(sheet) if self.start is None else self.start)
        rows = tuple(replace(row, cells=(*row.cells, ABSENT if row.is_begun else None)) for row in sheet.rows)
        return replace(sheet, players=(*sheet.players, player), rows=rows), f"{player.name} joining"


class ChangePlayer(_Edit):
    """Changes what is given: a name, a starting total, leaving or coming back."""

    type: Literal["player"] = "player"
    seat: StrictInt
    name: str | None = None
    start: StrictInt | None = None
    has_left: StrictBool | None = None

    def apply(self, sheet: Sheet) -> Applied:
        old = _player(sheet, self.seat)
        new = replace(old, **self.model_dump(exclude={"type", "seat"}, exclude_none=True))
        players = (*sheet.players[: self.seat], new, *sheet.players[self.seat + 1 :])
        sheet = replace(sheet, players=players)
        if new.has_left == old.has_left:
            return sheet, f"the change to {old.name}"
        if not new.has_left:
            return sheet, f"{new.name} coming back"
        for row in sheet.played:
            if row.cells[self.seat] is None:
                sheet, _ = _written(sheet, row.label, self.seat, ABSENT)
        return sheet, f"{new.name} leaving"


class ChooseRound(_Edit):
    """Makes a round the next to be played, or says who starts it."""

    type: Literal["round"] = "round"
    round: str
    starter: StrictInt | None = None

    def apply(self, sheet: Sheet) -> Applied:
        rows = list(sheet.rows)
        index = sheet.index(self.round)
        if self.starter is not None:
            _player(sheet, self.starter)
            rows[index] = replace(rows[index], starter=self.starter)
        if not rows[index].is_begun:
            rows.insert(len(sheet.played), rows.pop(index))
        return replace(sheet, rows=tuple(rows)), "the choice of round and starter"


class AddRound(_Edit):
    type: Literal["add_round"] = "add_round"

    def apply(self, sheet: Sheet) -> Applied:
        labels = {row.label for row in sheet.rows}
        rows = (Row.numbered(number, len(sheet.players)) for number in count(len(sheet.rows) + 1))
        row = next(row for row in rows if row.label not in labels)
        return replace(sheet, rows=(*sheet.rows, row), is_ended_early=False), "the extra round"


class End(_Edit):
    """Ends the game with rounds unplayed, or takes it up again."""

    type: Literal["end"] = "end"
    is_ended: StrictBool = True

    def apply(self, sheet: Sheet) -> Applied:
        if not self.is_ended:
            return replace(sheet, is_ended_early=False), "playing on"
        if not sheet.played:
            raise SheetError("No round has been played yet.")
        for row in sheet.played:
            if not row.is_complete:
                name = sheet.names[row.cells.index(None)]
                raise SheetError(f"{name} has no score for {row.label} yet: write it in before ending.")
        return replace(
            sheet, is_ended_early=not all(row.is_complete for row in sheet.rows)
        ), "ending the game"


class ChangeSettings(_Edit):
    """The title and the rules. Scores that are written stay as they are."""

    type: Literal["settings"] = "settings"
    title: str
    rules: SheetRules

    def apply(self, sheet: Sheet) -> Applied:
        rows = _rows_for_set(sheet, self.rules.highest)
        return replace(sheet, title=self.title, rules=self.rules, rows=rows), "the change of settings"


Change = WriteScore | CountTiles | Join | ChangePlayer | ChooseRound | AddRound | End | ChangeSettings


class Undo(_Edit):
    """Takes back the edit with this id, so long as it is still the latest."""

    type: Literal["undo"] = "undo"
    of: str


Edit = Annotated[Change | Undo, Field(discriminator="type")]


def highest_total(sheet: Sheet) -> int:
    """Of those still at the table."""
    return max(
        total for total, player in zip(sheet.totals(), sheet.players, strict=True) if not player.has_left
    )


def _player(sheet: Sheet, seat: int) -> Player:
    if not 0 <= seat < len(sheet.players):
        raise SheetError("That player is not on the sheet.")
    return sheet.players[seat]


def _written(sheet: Sheet, label: str, seat: int, cell: Cell) -> Applied:
    player = _player(sheet, seat)
    rows = list(sheet.rows)
    index = sheet.index(label)
    row = rows[index]
    cells: list[Cell] = list(row.cells)
    if not row.is_begun:
        cells = [ABSENT if other.has_left else None for other in sheet.players]
    cells[seat] = ABSENT if cell is None and player.has_left else cell
    # A round with nothing in it but dashes that nobody typed, or nothing but dashes at all, is unplayed.
    if not any(isinstance(other, int) for other in cells) and (cell is None or None not in cells):
        cells = [None] * len(cells)
    # Sheet sorts the begun rounds first, which puts a newly begun one after the others.
    rows[index] = replace(row, cells=tuple(cells))
    is_ended = sheet.is_ended_early and rows[index].is_complete and not all(row.is_complete for row in rows)
    return replace(sheet, rows=tuple(rows), is_ended_early=is_ended), f"{player.name}'s score for {label}"


def _rows_for_set(sheet: Sheet, highest: int) -> tuple[Row, ...]:
    if highest == sheet.rules.highest or all(row.engine is None for row in sheet.rows):
        return sheet.rows
    for row in sheet.played:
        if (row.engine or 0) > highest:
            raise SheetError(f"A double-{highest} set has no {row.label}, and that round has scores.")
    larger = [
        Row.for_engine(engine, len(sheet.players)) for engine in range(highest, sheet.rules.highest, -1)
    ]
    return (*larger, *(row for row in sheet.rows if (row.engine or 0) <= highest))

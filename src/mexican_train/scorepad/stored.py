"""Sheets as they are stored, in JSON values. Every key is spelled out here, and none may be renamed."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from ..words import msg
from .errors import SheetError
from .history import History, Step
from .rows import ABSENT, Row
from .settings import SheetRules
from .sheet import Arrival, Player, Sheet

Data = dict[str, Any]


def sheet_to_data(sheet: Sheet) -> Data:
    return {
        "players": [_player_to_data(player) for player in sheet.players],
        "rows": [_row_to_data(row) for row in sheet.rows],
        "rules": sheet.rules.switches(),
        "title": sheet.title,
        "is_ended_early": sheet.is_ended_early,
        "is_imported": sheet.is_imported,
    }


def sheet_from_data(data: Data) -> Sheet:
    with _refusing_damage():
        players = tuple(map(_player_from_data, data["players"]))
        return Sheet(
            players=players,
            rows=tuple(_row_from_data(row, len(players)) for row in data["rows"]),
            rules=SheetRules().changed(data["rules"]),
            title=data["title"],
            is_ended_early=data["is_ended_early"],
            is_imported=data.get("is_imported", False),
        )


def steps_to_data(history: History) -> list[Data]:
    """A step to undo has the sheet `before` it, and a step to redo has the sheet `after` it."""
    return [
        *({"id": step.id, "before": sheet_to_data(step.sheet)} for step in history.steps),
        *({"id": step.id, "after": sheet_to_data(step.sheet)} for step in history.undone),
    ]


def history_from_data(sheet: Data, steps: list[Data]) -> History:
    def steps_with(key: str) -> tuple[Step, ...]:
        return tuple(Step(step["id"], sheet_from_data(step[key])) for step in steps if key in step)

    with _refusing_damage():
        return History(sheet_from_data(sheet), steps_with("before"), steps_with("after"))


def _player_to_data(player: Player) -> Data:
    data: Data = {"name": player.name, "start": player.start, "has_left": player.has_left}
    if player.arrival:
        data["arrival"] = {"rounds": list(player.arrival.rounds), "seats": list(player.arrival.seats)}
    return data


def _player_from_data(data: Data) -> Player:
    found = data.get("arrival")
    arrival = Arrival(tuple(found["rounds"]), tuple(found["seats"])) if found else None
    return Player(data["name"], data["start"], data["has_left"], arrival)


def _row_to_data(row: Row) -> Data:
    data: Data = {"key": row.key, "cells": list(row.cells), "starter": row.starter}
    if row.hands:
        data["hands"] = {str(seat): list(tiles) for seat, tiles in row.hands.items()}
    return data


def _row_from_data(data: Data, players: int) -> Row:
    # Version 0.1.0 kept a label in place of the key: "12-12", or "Round 14".
    key = data["key"] if "key" in data else data["label"].removeprefix("Round ")
    cells = tuple(data["cells"])
    if len(cells) != players or not all(type(cell) is int or cell in (None, ABSENT) for cell in cells):
        raise ValueError(cells)
    hands = {int(seat): tuple(tiles) for seat, tiles in data.get("hands", {}).items()}
    return Row(key, cells, data["starter"], hands)


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise SheetError(msg("This score sheet is damaged: restore it from a backup.")) from error

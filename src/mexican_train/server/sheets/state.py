"""Sheets as the page gets them, with everything added up."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from ...rules import Tile
from ...scorepad import Sheet
from ...scorepad.edits import highest_total
from ...scorepad.history import SHEET_JSON
from ...scorepad.names import name_key
from .drawer import Kept


def state_of(kept: Kept) -> dict[str, Any]:
    sheet, steps = kept.history.sheet, kept.history.steps
    return {
        "type": "state",
        "number": kept.number,
        "created_at": kept.created_at,
        "title": sheet.title,
        "rules": asdict(sheet.rules),
        "players": [
            {**asdict(player), "total": total, "place": place, "race": race}
            for player, total, place, race in zip(
                sheet.players, sheet.totals(), sheet.places(), sheet.race(), strict=True
            )
        ],
        "rows": [
            {
                "label": row.label,
                "engine": row.engine,
                "cells": row.cells,
                "winners": row.winners,
                "starter": sheet.starter(row.label),
            }
            for row in sheet.rows
        ],
        "is_over": sheet.is_over,
        "is_ended_early": sheet.is_ended_early,
        "highest_total": highest_total(sheet),
        # So that tiles can be added up as they are tapped, with or without a connection.
        "worth": {"out": sheet.rules.hand_score([]), "0-0": sheet.rules.hand_score([Tile(0, 0)])},
        "undo": {"of": steps[-1].id, "what": steps[-1].what} if steps else None,
    }


def summaries_of(stored: Sequence[tuple[str, int, str]]) -> dict[str, Any]:
    """A line for each sheet, and the wins for each name in the games that are over."""
    summaries = []
    spellings: dict[str, str] = {}
    games: Counter[str] = Counter()
    wins: Counter[str] = Counter()
    for id, created_at, text in stored:
        with suppress(ValueError):  # One damaged sheet must not hide the rest.
            sheet = SHEET_JSON.validate_json(text)
            summary = _summary(sheet)
            summaries.append({"sheet": id, "created_at": created_at, **summary})
            if sheet.is_over:
                games.update(spellings.setdefault(name_key(name), name) for name in sheet.names)
                wins.update(spellings[name_key(name)] for name in summary["leaders"])
    names = sorted(games, key=lambda name: (-wins[name], games[name], name))
    return {"sheets": summaries, "wins": [{"name": n, "wins": wins[n], "games": games[n]} for n in names]}


def _summary(sheet: Sheet) -> dict[str, Any]:
    return {
        "title": sheet.title,
        "players": sheet.names,
        "rules": asdict(sheet.rules),
        "played": len(sheet.played),
        "rounds": len(sheet.rows),
        "is_over": sheet.is_over,
        "leaders": [sheet.names[seat] for seat in sheet.leaders()],
    }

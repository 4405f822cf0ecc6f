"""Answers to the requests that change nothing."""

from typing import Any

from ...rules import PASS, RulesError, Tile
from ...rules.moves import parse_train
from ...table import Table, advice, sections
from ..refusals import RefusedError
from .requests import Why


def why(table: Table, member: int | None, question: Why) -> dict[str, Any]:
    try:
        tile = None if question.tile is None else Tile.parse(question.tile)
        train = None if question.train is None else parse_train(question.train)
    except RulesError as error:
        raise RefusedError("malformed", str(error)) from None
    return {"reason": advice.own_view(table, member, question.after).why_not(tile=tile, train=train)}


def preview(table: Table, member: int | None, plays: list[str]) -> dict[str, Any]:
    view = advice.own_view(table, member, plays)
    return {
        "round": sections.round_section(table.require_playing(), view),
        "you": sections.you_section(table, member, view=view),
        "is_turn_over": not view.is_on_turn,
        "can_stop": not view.board.turn.is_owed and PASS in view.legal_moves(),
    }


def arrangement(table: Table, member: int | None) -> dict[str, Any]:
    train, moves = advice.arranged(advice.own_view(table, member))
    return {"train": [str(tile) for tile in train], "moves": [str(move) for move in moves]}

"""A game as a record."""

import json
from collections.abc import Sequence
from typing import Any

from ..rules import Deal, Game, Move

FORMAT = 1


def write_record(game: Game) -> str:
    """The game as JSON text, a round to a line. An unfinished round is included, hidden tiles and all."""
    data = record_data(game)
    rounds = ",\n".join(f"  {json.dumps(round)}" for round in data.pop("rounds"))
    head = "".join(f' "{key}": {json.dumps(value, ensure_ascii=False)},\n' for key, value in data.items())
    return f'{{\n{head} "rounds": [\n{rounds}\n ]\n}}\n'


def record_data(game: Game, *, finished_only: bool = False) -> dict[str, Any]:
    rounds = [
        _round_data(round.deal, round.moves) | {"scores": list(round.scores)} for round in game.finished
    ]
    if not (finished_only or game.round.is_over):
        rounds.append(_round_data(game.round.deal, game.round.moves))
    return {"format": FORMAT, "players": list(game.names), "rules": game.rules.switches(), "rounds": rounds}


def deal_data(deal: Deal) -> dict[str, Any]:
    data: dict[str, Any] = {
        "engine": deal.engine,
        "starter": deal.starter,
        "hands": [[str(tile) for tile in hand] for hand in deal.hands],
        "boneyard": [str(tile) for tile in deal.boneyard],
    }
    if deal.starting_tile:
        data["starting_tile"] = str(deal.starting_tile)
    if deal.hunt:
        data["hunt"] = {"holder": deal.hunt.holder, "draws": deal.hunt.draws}
    return data


def _round_data(deal: Deal, moves: Sequence[Move]) -> dict[str, Any]:
    return deal_data(deal) | {"moves": [str(move) for move in moves]}

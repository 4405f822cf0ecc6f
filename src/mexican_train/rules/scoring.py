"""Scores and winners, for played games and for score sheets alike."""

from collections.abc import Iterable, Sequence
from math import inf
from typing import TypeVar

from .settings import Rules
from .switches import BlockedScore, DoublesCount, TieBreak
from .tiles import Tile

# One row a round and one cell a player. None is a round that the player sat out.
Rows = Sequence[Sequence[int | None]]
Score = TypeVar("Score", int, int | None)


def tile_score(tile: Tile, rules: Rules) -> int:
    """What a tile costs in a hand at the end of a round."""
    times = 2 if tile.is_double and rules.doubles_count is DoublesCount.TWICE else 1
    return times * tile.pips or rules.double_blank


def hand_score(hand: Iterable[Tile], rules: Rules) -> int:
    """What a hand costs at the end of a round. An empty one went out."""
    values = [tile_score(tile, rules) for tile in hand]
    return sum(values) if values else -rules.going_out_bonus


def blocked_scores(hand_scores: Sequence[Score], rules: Rules) -> list[Score]:
    """The scores of a blocked round in which nobody has gone out, from what each hand costs."""
    if rules.blocked_score is BlockedScore.PIPS:
        return list(hand_scores)
    lowest = min((score for score in hand_scores if score is not None), default=0)
    return [0 if score == lowest else score for score in hand_scores]


def totals(rows: Rows, players: int) -> list[int]:
    return [sum(row[seat] or 0 for row in rows) for seat in range(players)]


def places(rows: Rows, final_totals: Sequence[int], tie_break: TieBreak) -> list[int]:
    """Each player's place, from 1. Players who tie share the better one."""

    def standing(seat: int) -> tuple[float, ...]:
        if tie_break is TieBreak.SHARED:
            return (final_totals[seat],)
        scores = [score for row in rows if (score := row[seat]) is not None]
        above_zero = [score for score in scores if score > 0]
        return final_totals[seat], len(above_zero) - len(scores), min(above_zero, default=inf)

    standings = [standing(seat) for seat in range(len(final_totals))]
    return [1 + sum(other < own for other in standings) for own in standings]


def winners(rows: Rows, final_totals: Sequence[int], tie_break: TieBreak) -> list[int]:
    return [seat for seat, place in enumerate(places(rows, final_totals, tie_break)) if place == 1]

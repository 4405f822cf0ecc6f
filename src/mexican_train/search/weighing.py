"""The way in for the expert: a `View` goes in, and weighed options come out."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

import numpy as np

from ..kernel.layout import blank
from ..kernel.state import DRAW, PASS, State
from ..kernel.translation import move_code, moves_from, new_state, play_code, seed_code, tile_code
from ..rules import EventKind, Move, View
from .candidates import Candidates
from .inference import Beliefs
from .race import LOSS, MARGIN, Race, run_race
from .weights import WEIGHTS

_LATE = 3  # Rounds left, from which the totals count.


class Weighed(NamedTuple):
    moves: tuple[Move, ...]
    points: float
    cost: float
    error: float
    rollouts: int


def weigh(view: View, also: Sequence[Sequence[Move]], rollouts: int, seed: int) -> list[Weighed]:
    """Best first. The view must be on turn, and `also` legal."""
    _, candidates, race = raced(view, also, rollouts, seed)

    def standing(index: int) -> tuple[bool, float]:
        return index != race.best, race.gaps[LOSS, index, race.best] / race.deals[index]

    return [_weighed(candidates, race, index) for index in sorted(range(candidates.count), key=standing)]


def raced(
    view: View, also: Sequence[Sequence[Move]], rollouts: int, seed: int
) -> tuple[State, Candidates, Race]:
    """Nothing is carried over but the seat's own hand, the totals, and the moves that everyone saw."""
    root, history = _opening_state(view)
    beliefs, candidates, race = blank(Beliefs), blank(Candidates), blank(Race)
    beliefs.seat = view.turn
    candidates.kept = len(also)
    for index, moves in enumerate(also):
        candidates.sizes[index] = len(moves)
        candidates.moves[index, : len(moves)] = [move_code(move) for move in moves]
    race.rollouts = rollouts
    race.weights = tuple(pair[not root.opening_chains] for pair in WEIGHTS.values())
    race.totals[: len(view.totals)] = view.totals
    race.spread, race.stake = _game_at_stake(view)
    hand = np.array([tile_code(tile) for tile in view.hand], np.int64)
    run_race(
        root, blank(State), beliefs, candidates, race, np.array(history, np.int64), hand, seed_code(seed)
    )
    return root, candidates, race


def _opening_state(view: View) -> tuple[State, list[int]]:
    """What the table saw before the first move, and the moves since."""
    sizes, boneyard_size = list(view.hand_sizes), view.boneyard_size
    history = []
    for kind, seat, tile, train, _ in view.history:
        if kind is EventKind.PLAYED:
            assert tile is not None and train is not None
            history.append(play_code(tile, train))
            sizes[seat] += 1
        elif kind is EventKind.DREW:
            history.append(DRAW)
            sizes[seat] -= 1
            boneyard_size += 1
        elif kind is EventKind.PASSED or kind is EventKind.STOPPED:
            history.append(PASS)
    s = new_state(view.rules)
    s.engine, s.starter = view.engine, view.history[0].seat if view.history else view.turn
    s.hand_sizes[: len(sizes)], s.boneyard_size = sizes, boneyard_size
    return s, history


def _game_at_stake(view: View) -> tuple[float, float]:
    """The lead that multiplies the odds of winning by e, and what losing costs, both in points."""
    if view.rounds_left is None or view.rounds_left > _LATE:
        return 0, 0
    spread = 0.5 + 1.4 * view.rules.highest * sqrt(view.rounds_left)
    return spread, 12 * (spread + view.rules.highest)


def _weighed(candidates: Candidates, race: Race, index: int) -> Weighed:
    deals = int(race.deals[index])
    cost = float(race.gaps[MARGIN, index, race.best]) / deals
    variance = max(float(race.squares[MARGIN, index, race.best]) / deals - cost * cost, 0)
    moves = moves_from(candidates.moves[index, : candidates.sizes[index]])
    return Weighed(tuple(moves), float(race.points[index]) / deals, cost, sqrt(variance / (deals - 1)), deals)

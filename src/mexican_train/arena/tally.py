"""Results with 95% intervals, in memory that does not grow with the games.

The games of one deal share their luck, so it is deals that count as independent. Sums are whole numbers,
so no way of dividing the work can change a digit.
"""

from math import lcm, sqrt
from operator import mul
from typing import NamedTuple

import numpy as np

from ..kernel.layout import Array
from ..rules import scoring
from ..rules.moves import MOST_PLAYERS
from .contest import Contest

_WIN = lcm(*range(1, MOST_PLAYERS + 1))  # Any tie shares it exactly.
_Z = 1.959964
_SMALL_SAMPLE_T = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776, 5: 2.571, 6: 2.447, 7: 2.365}


class Estimate(NamedTuple):
    mean: float
    margin: float | None  # Half of its 95% interval. One deal gives none.


class Standing(NamedTuple):
    name: str
    game_wins: Estimate  # A share of the games. Those who tie split the win.
    round_wins: Estimate
    points: Estimate  # A round.
    points_over_rivals: Estimate | None  # Over their average; none if that is not above zero.


class Tally:
    def __init__(self, contest: Contest) -> None:
        self._contest = contest
        self._ratios = [[_Ratio() for _ in range(4)] for _ in contest.bots]
        self._waiting = np.zeros((0, contest.rules.round_count, len(contest.bots)), np.int32)
        self._games = 0

    def add(self, scores: Array) -> None:
        """The next games in order, by game, round and seat."""
        self._games += len(scores)
        scores = np.concatenate([self._waiting, scores])
        unfinished = 0 if self._games == self._contest.games else len(scores) % len(self._contest.bots)
        ready = len(scores) - unfinished
        self._waiting = scores[ready:]
        if ready:
            self._add_deals(scores[:ready])

    def standings(self) -> list[Standing]:
        """In the order that the bots were entered."""
        return [
            Standing(name, games.estimate(), rounds.estimate(), points.estimate(), over.estimate_if_any())
            for name, (games, rounds, points, over) in zip(self._contest.names, self._ratios, strict=True)
        ]

    def _add_deals(self, scores: Array) -> None:
        count, rounds, players = scores.shape
        totals = scores.sum(axis=1, dtype=np.int64)
        game_wins = _shared(self._winners(scores, totals))
        round_wins = _shared(scores == scores.min(axis=2, keepdims=True)).sum(axis=1)
        rivals = totals.sum(axis=1, keepdims=True) - totals

        game = np.arange(count)
        deals = game[::players]
        games = np.diff(deals, append=count)
        for entrant, ratios in enumerate(self._ratios):
            seat = (entrant + game) % players
            won, rounds_won, own, theirs = (
                np.add.reduceat(by_seat[game, seat], deals)
                for by_seat in (game_wins, round_wins, totals, rivals)
            )
            ratios[0].add(won, games * _WIN)
            ratios[1].add(rounds_won, games * rounds * _WIN)
            ratios[2].add(own, games * rounds)
            ratios[3].add(own * (players - 1), theirs)

    def _winners(self, scores: Array, totals: Array) -> Array:
        winners: Array = totals == totals.min(axis=1, keepdims=True)
        for game in np.flatnonzero(winners.sum(axis=1) > 1):
            seats = scoring.winners(
                scores[game].tolist(), totals[game].tolist(), self._contest.rules.tie_break
            )
            winners[game] = False
            winners[game, seats] = True
        return winners


class _Ratio:
    """One sum over another, such as wins over games, with a term in each for every deal."""

    def __init__(self) -> None:
        self.deals = self.x = self.y = self.xx = self.xy = self.yy = 0

    def add(self, tops: Array, bottoms: Array) -> None:
        xs, ys = tops.tolist(), bottoms.tolist()
        self.deals += len(xs)
        self.x += sum(xs)
        self.y += sum(ys)
        self.xx += sum(map(mul, xs, xs))
        self.xy += sum(map(mul, xs, ys))
        self.yy += sum(map(mul, ys, ys))

    def estimate(self) -> Estimate:
        x, y, deals = self.x, self.y, self.deals
        if deals < 2:
            return Estimate(x / y, None)
        scatter = (self.xx * y * y - 2 * self.xy * x * y + self.yy * x * x) / y**4
        return Estimate(x / y, _student(deals - 1) * sqrt(scatter * deals / (deals - 1)))

    def estimate_if_any(self) -> Estimate | None:
        return self.estimate() if self.y > 0 else None


def _shared(winners: Array) -> Array:
    shares: Array = winners * (_WIN // winners.sum(axis=-1, keepdims=True, dtype=np.int64))
    return shares


def _student(freedom: int) -> float:
    """How many standard errors make 95%, by Student's t. Past the table, its series is good to 0.3%."""
    series = _Z + (_Z**3 + _Z) / (4 * freedom) + (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / (96 * freedom**2)
    return _SMALL_SAMPLE_T.get(freedom, series)

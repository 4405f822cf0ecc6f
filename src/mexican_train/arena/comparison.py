"""Which of two bots is better: each deal is played twice, with the two exchanged, until that is clear."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from enum import StrEnum, auto
from math import inf, sqrt
from typing import NamedTuple

import numpy as np

from ..kernel.layout import Array
from ..rules import Rules
from .contest import Contest
from .running import played

_ERROR_RATE = 0.05
# The interval is narrowest for a lead of about a fifth of a pair's scatter, which takes some 300 pairs.
_PRECISION = 25
# Bots that seldom differ give long runs of zeros. One imagined pair this far apart keeps those from passing
# for certainty. In points a round.
_IMAGINED_SWING = 25


class Verdict(StrEnum):
    FIRST = auto()  # It is the better one.
    SECOND = auto()
    EVEN = auto()  # They are within the tolerance of each other.
    UNDECIDED = auto()


class Answer(NamedTuple):
    verdict: Verdict
    pairs: int
    lead: float  # Points a round by which the first bot is better.
    margin: float | None  # Half of a 95% interval that holds wherever the comparison stops.


@dataclass(frozen=True, slots=True)
class Comparison:
    rules: Rules
    first: str
    second: str
    rival: str | None  # It fills the other seats. With none, the two bots meet, in alternate seats.
    most_pairs: int
    seed: int
    tolerance: float = 0.5  # A lead that is too small to matter, in points a round.

    def contests(self) -> list[Contest]:
        """The first game of every pair, and the second."""
        players = self.rules.players

        def contest(one: str, other: str) -> Contest:
            bots = ((one, other) * players)[:players]
            if self.rival is not None:
                bots = (one, *[self.rival] * (players - 1))
            return Contest(self.rules, bots, self.most_pairs, self.seed, is_rotated=False)

        return [contest(self.first, self.second), contest(self.second, self.first)]

    def leads(self, first_games: Array, second_games: Array) -> Array:
        """The first bot's lead in each pair, from scores by game, round and seat."""
        seats = np.arange(self.rules.players)
        is_exchanged = seats == 0 if self.rival else seats % 2 == 0
        change = (first_games - second_games).mean(axis=1)
        leads: Array = change[:, ~is_exchanged].mean(axis=1) - change[:, is_exchanged].mean(axis=1)
        return leads if self.rival else leads / 2  # When they meet, both games show the same lead.


def compare(
    comparison: Comparison,
    *,
    workers: int | None = None,
    cluster_address: str | None = None,
    move_seconds: float | None = None,
    on_progress: Callable[[int], object] = lambda games: None,
) -> Answer:
    """Pairs are judged one at a time and in order, so the answer does not depend on the workers."""
    with closing(played(comparison.contests(), workers, cluster_address, move_seconds)) as batches:

        def leads() -> Iterator[float]:
            for one, other in batches:
                on_progress(2 * len(one.games))
                yield from comparison.leads(one.scores, other.scores).tolist()

        return judge(leads(), comparison.tolerance)


def judge(leads: Iterable[float], tolerance: float) -> Answer:
    """Takes leads until their interval is clear of zero, or lies within the tolerance."""
    pairs, mean, squares, margin = 0, 0.0, float(_IMAGINED_SWING**2), inf
    for pairs, lead in enumerate(leads, 1):
        step = lead - mean
        mean += step / pairs
        squares += step * (lead - mean)
        margin = _margin(pairs, squares / pairs)
        # Stopping the moment that zero is left out would always give a lead that reads as its own margin.
        if abs(mean) > 1.1 * margin + 0.01:
            return Answer(Verdict.FIRST if mean > 0 else Verdict.SECOND, pairs, mean, margin)
        if abs(mean) + margin < tolerance:
            return Answer(Verdict.EVEN, pairs, mean, margin)
    return Answer(Verdict.UNDECIDED, pairs, mean, None if margin == inf else margin)


def _margin(count: int, variance: float) -> float:
    """A confidence sequence for a mean: the t-test's likelihood ratio, averaged over normal effect sizes.

    That ratio is a martingale, so the chance that it ever reaches 1 / _ERROR_RATE is at most _ERROR_RATE. An
    ordinary interval, looked at after every pair, would sooner or later part two equal bots.
    """
    weight = count + _PRECISION
    room = weight * (1 - (_ERROR_RATE**2 * _PRECISION / weight) ** (1 / count))
    return sqrt(variance * room / (count - room)) if room < count else inf

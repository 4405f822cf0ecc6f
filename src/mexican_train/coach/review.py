"""A seat's costliest moves in one round.

The best of many noisy options looks better than it is, and of many decisions a few look bad by chance. So a
first look only names suspects. Each is then tried on fresh deals, and every figure comes from those alone.
"""

from collections.abc import Awaitable, Callable, Sequence
from math import inf, sqrt
from statistics import NormalDist, fmean, stdev
from typing import Any, NamedTuple

from ..bots.expert import Expert
from ..rules import Move, View
from ..words import Message
from .reasons import reason
from .steps import Decision

MOST_MARKS = 5
LEAST_POINTS = 1.0  # Less is not worth a player's attention, however sure.
_MOST_SUSPECTS = 8
_FALSE_ALARMS = 0.01  # The chance of marking a move that was as good as any, for a whole review.
_SURE = NormalDist().inv_cdf(1 - _FALSE_ALARMS / _MOST_SUSPECTS)  # Standard errors.
_TRIALS = 6
_ROLLOUTS = 6000  # A job's worth. The expert bounds a rollout's work, whatever the rules.
_FEWEST_DEALS = 15  # In a trial. The spread of fewer says too little about the noise.

Moves = tuple[Move, ...]
Run = Callable[..., Awaitable[Any]]


class Gap(NamedTuple):
    """What one way of playing gives away beside another: own score less the rivals' average."""

    points: float
    error: float


class Suspect(NamedTuple):
    decision: Decision
    better: Moves
    points: float


class Mark(NamedTuple):
    at: int  # Moves made before it in the round.
    played: Moves
    better: Moves
    points: float
    error: float
    reason: Message  # For the better one.


async def here(job: Callable[..., Any], *arguments: object) -> Any:
    return job(*arguments)


async def review(decisions: Sequence[Decision], run: Run = here) -> list[Mark]:
    """Costliest first. All the work is done in short jobs, one at a time, by `await run(job, *arguments)`."""
    suspects = []
    for decision in decisions:
        better, points = await run(first_look, decision)
        if points >= LEAST_POINTS / 2:
            suspects.append(Suspect(decision, better, points))
    suspects.sort(key=lambda suspect: -suspect.points)

    marks = []
    for (at, view, played), better, _ in suspects[:_MOST_SUSPECTS]:
        trials = [await run(trial, view, played, better, seed) for seed in range(1, _TRIALS + 1)]
        gap = pooled([gap for gap, _ in trials])
        # Late in a game, points given away may have bought a better chance of winning it.
        was_outplayed = sum(is_behind for _, is_behind in trials) > _TRIALS / 2
        if was_outplayed and gap.points >= max(LEAST_POINTS, _SURE * gap.error):
            marks.append(Mark(at, played, better, *gap, await run(reason, view, better, [played])))
    return sorted(marks, key=lambda mark: -mark.points)[:MOST_MARKS]


def first_look(decision: Decision) -> tuple[Moves, float]:
    """The expert's choice, and a flattering figure for what it gains."""
    _, view, played = decision
    options = Expert(0, _ROLLOUTS).weigh(view, also=[played])
    return options[0].moves, next(option.cost for option in options if option.moves == played)


def trial(view: View, played: Moves, better: Moves, seed: int) -> tuple[Gap, bool]:
    """The two played out on the same deals, and whether the expert still ranks them that way round."""
    options = Expert(seed, _ROLLOUTS).weigh(view, also=[played, better])
    pair = {option.moves: option for option in options if option.moves in (played, better)}
    # Each is measured against the best, whose own error is zero. If that is a third, the sum errs safely.
    error = pair[played].error + pair[better].error if pair[played].rollouts >= _FEWEST_DEALS else inf
    return Gap(pair[played].cost - pair[better].cost, error), next(iter(pair)) == better


def pooled(gaps: Sequence[Gap]) -> Gap:
    """One trial's deals grow out of each other, so the spread between trials counts if it is larger."""
    within = sqrt(fmean(gap.error**2 for gap in gaps))
    between = stdev(gap.points for gap in gaps)
    return Gap(fmean(gap.points for gap in gaps), max(within, between) / sqrt(len(gaps)))

"""The most that stratified deals, or taking out known luck, could cut from the noise of the expert's search.

    python benchmarks/rollout_noise.py

At each close choice of four-player `classic`, the two best options are played out on the same deals. A kind
of luck can remove no more of the variance of their gap than a regression on it explains.
"""

from collections.abc import Iterator
from itertools import count, islice

import numba
import numpy as np

from mexican_train import Game, Rules, View, bots
from mexican_train.bots.expert import Expert
from mexican_train.kernel.compiling import OPTIONS
from mexican_train.kernel.layout import Array
from mexican_train.search.race import MARGIN, Race, _line_up, _play_one_deal
from mexican_train.search.weighing import race_for

RULES = Rules.classic(4)
CHOICES, DEALS, CLOSE = 60, 6000, 1.5
# A column for each number: 1 if the tile with that code has it.
HAS = np.array([[number in (code >> 5, code & 31) for number in range(13)] for code in range(1024)], float)
PIPS = np.array([(code >> 5) + (code & 31) for code in range(1024)], float)


@numba.njit(**OPTIONS)  # type: ignore[untyped-decorator]
def play(r: Race, gaps: Array, held: Array, draws: Array) -> None:
    """For each deal: the gap, each seat's tiles, and the first two tiles that the chooser would draw."""
    _line_up(r)
    b, size = r.beliefs, r.root.boneyard_size
    for deal in range(len(gaps)):
        _play_one_deal(r.root, r.scratch, b, r.candidates, r, 0b11)
        gaps[deal] = r.latest[MARGIN, 0] - r.latest[MARGIN, 1]
        for slot in range(b.slot_count):
            held[b.slot_seats[slot], deal, b.unseen[slot] & 1023] = 1
        for at in range(2):
            draws[at, deal] = r.root.boneyard[b.seat * size // r.root.players + at] & 1023


def choices() -> Iterator[View]:
    planner = bots.make("planner")
    for seed in count():
        round = Game.new(RULES, seed=seed).round
        while not round.is_over:
            view = round.view(round.turn)
            if view.seat == 0 and len(view.allowed) > 1 and view.boneyard_size > 8:
                yield view
            round = round.after(planner.choose(view))


def explained(luck: Array, gaps: Array) -> float:
    """The variance that it explains, allowing for how many columns it has."""
    columns = np.c_[np.ones(DEALS), luck]
    weights, _, rank, _ = np.linalg.lstsq(columns, gaps, rcond=None)
    return float(gaps.var(ddof=1) - ((gaps - columns @ weights) ** 2).sum() / (DEALS - rank))


def variances() -> Iterator[list[float]]:
    for view in islice(choices(), 0, None, 3):
        best, *others = Expert(seed=1).weigh(view)
        if not others or others[0].cost > CLOSE or not others[0].error:
            continue
        gaps, draws = np.zeros(DEALS), np.zeros((2, DEALS), int)
        held = np.zeros((RULES.players, DEALS, 1024), np.float32)
        play(race_for(view, [best.moves, others[0].moves], DEALS, 2), gaps, held, draws)
        first_draw = draws[0][:, None] == np.unique(draws[0])
        pips, numbers = np.c_[*(held @ PIPS), *PIPS[draws]], np.hstack([*(held @ HAS), *HAS[draws]])
        yield [gaps.var(ddof=1), *(explained(luck, gaps) for luck in (first_draw, pips, numbers))]


if __name__ == "__main__":
    whole, *parts = np.sum(list(islice(variances(), CHOICES)), axis=0)
    names = "which tile is drawn first", "the pips dealt and drawn", "the numbers dealt and drawn"
    for name, part in zip(names, parts, strict=True):
        print(f"{part / whole:6.1%} of the variance: {name}")

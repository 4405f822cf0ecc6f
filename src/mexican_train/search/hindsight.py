"""The way in for luck: a `Round` goes in, and the score that each seat could expect comes out."""

import sys

from ..kernel.translation import move_code, seed_code, tile_code, with_rules
from ..rules import Round

if sys.platform == "emscripten":
    from .webassembly import loaded

    new_open_hands, run_open_hands = loaded("open_hands")
else:
    from .open_hands import new_open_hands, run_open_hands


def expected_scores(round: Round, rollouts: int, draws_first: bool = False) -> list[float]:
    """With every hand known, but not the boneyard's order. With `draws_first`, the next move is a draw."""
    deal, job = round.deal, new_open_hands()
    root = with_rules(job.root, round.rules)
    root.engine, root.starter, root.boneyard_size = deal.engine, deal.starter, len(deal.boneyard)
    drawn = deal.boneyard[: len(deal.boneyard) - len(round.boneyard)]
    # Sorted, so that the order in which the tiles really lay leaves no trace.
    unseen = sorted(map(tile_code, round.boneyard))
    for array, values in (
        (root.hand_sizes, [len(hand) for hand in deal.hands]),
        (root.boneyard, [*unseen, *map(tile_code, reversed(drawn))]),
        (job.dealt, [tile_code(tile) for hand in deal.hands for tile in hand]),
        (job.history, [move_code(move) for move in round.moves]),
    ):
        array[: len(values)] = values
    # The same boneyard gets the same shuffles, so that noise cancels from one draw to the next.
    job.history_size, job.seed = len(round.moves), seed_code(unseen)
    job.rollouts, job.draws_first = rollouts, draws_first
    run_open_hands(job)
    return [int(job.points[seat]) / int(job.played_out) for seat in range(round.rules.players)]

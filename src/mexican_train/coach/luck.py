"""What the tiles gave each seat in a round, and what its choices cost. docs/my-games.md has the method.

Luck is always what came beside what might equally have come, both valued alike. So it averages zero for every
player, however well they play and however rough the values are. It is valued with every hand
open, but a choice is judged only on what its player could see.
"""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from ..bots.expert import Expert
from ..rules import DRAW, Game, Round
from .review import Run, here
from .steps import Decision, as_dealt, decisions_of, steps

_CHANCE_ROLLOUTS = 1000
_CHOICE_ROLLOUTS = 1000


class Chances(NamedTuple):
    """All in a round that could have gone another way."""

    dealt: Round
    draws: list[Round]  # As it stood before each.
    choices: list[Decision]


class Account(NamedTuple):
    """In points, one figure a seat."""

    luck: list[float]  # How much lower a score the deal and the draws promised. Above zero is good.
    cost: list[float]  # Given away by choices, in the review's measure.


class Parts(NamedTuple):
    """One seat's lead over its rivals' average, and the three parts that add up to it."""

    lead: float
    luck: float
    skill: float
    rest: float


def chances(game: Game, number: int) -> Chances:
    return Chances(
        as_dealt(game, number)[0].round,
        [step.before.round for step in steps(game, number) if step.moves == (DRAW,)],
        [choice for seat in range(game.rules.players) for choice in decisions_of(game, number, seat)],
    )


async def account(round: Chances, run: Run = here) -> Account:
    """The work is done in short jobs, one at a time, as a review's is."""
    lucks = [await run(luck_of_deal, round.dealt)]
    lucks += [await run(luck_of_draw, before) for before in round.draws]
    luck, cost = [sum(seat) for seat in zip(*lucks, strict=True)], [0.0] * round.dealt.rules.players
    for choice in round.choices:
        cost[choice.view.turn] += await run(cost_of_choice, choice)
    return Account(luck, cost)


def parts(scores: Sequence[int], found: Account) -> list[Parts]:
    """Each figure is set beside the rivals' average, since their bad luck and mistakes are gains too."""

    def above_rivals(values: Sequence[float]) -> list[float]:
        return [value - (sum(values) - value) / (len(values) - 1) for value in values]

    columns = zip(above_rivals(scores), above_rivals(found.luck), above_rivals(found.cost), strict=True)
    return [Parts(-behind, luck, -cost, cost - behind - luck) for behind, luck, cost in columns]


def luck_of_deal(dealt: Round) -> list[float]:
    expected = _expected(dealt)
    return [fmean(expected) - points for points in expected]


def luck_of_draw(before: Round) -> list[float]:
    """For every seat, since a tile that lets one player go out is bad luck for the others."""
    any_tile, this_tile = _expected(before, draws_first=True), _expected(before.after(DRAW))
    return [usual - points for usual, points in zip(any_tile, this_tile, strict=True)]


def cost_of_choice(choice: Decision) -> float:
    """The better move is found on some deals and measured on others, so that noise is not taken for cost."""
    _, view, played = choice
    better = Expert(0, _CHOICE_ROLLOUTS).weigh(view, also=[played])[0].moves
    if better == played:
        return 0.0
    costs = {each.moves: each.cost for each in Expert(1, _CHOICE_ROLLOUTS).weigh(view, also=[played, better])}
    return costs[played] - costs[better]


def _expected(round: Round, draws_first: bool = False) -> list[float]:
    from ..search.hindsight import expected_scores

    return expected_scores(round, _CHANCE_ROLLOUTS, draws_first)

"""What the tiles gave each seat in a round, and what its choices cost. docs/my-games.md has the method.

Luck is always what came beside what might equally have come, both valued alike. So it averages zero for every
player, however well they play and however rough the values are.
"""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from statistics import fmean
from typing import NamedTuple

from ..bots.expert import Expert
from ..rules import DRAW, Game, Round, Tile
from .review import Run, here
from .steps import Decision, as_dealt, decisions_of, steps

_DEAL_ROLLOUTS = 1500
_DRAW_ROLLOUTS = 200
_CHOICE_ROLLOUTS = 1000
_OTHER_DRAWS = 5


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
    seats = range(round.dealt.rules.players)
    promised = [await run(promise_of_hand, round.dealt, seat) for seat in seats]
    luck, cost = [fmean(promised) - points for points in promised], [0.0 for _ in seats]
    for before in round.draws:
        luck[before.turn] += await run(luck_of_draw, before)
    for choice in round.choices:
        cost[choice.view.turn] += await run(cost_of_choice, choice)
    return Account(luck, cost)


def parts(scores: Sequence[int], found: Account) -> list[Parts]:
    """Each figure is set beside the rivals' average, since their bad luck and mistakes are gains too."""

    def above_rivals(values: Sequence[float]) -> list[float]:
        return [value - (sum(values) - value) / (len(values) - 1) for value in values]

    columns = zip(above_rivals(scores), above_rivals(found.luck), above_rivals(found.cost), strict=True)
    return [Parts(-behind, luck, -cost, cost - behind - luck) for behind, luck, cost in columns]


def promise_of_hand(dealt: Round, seat: int) -> float:
    """Every hand is valued as if it had the start, so that they compare."""
    return _promise(
        Round.dealt(dealt.rules, replace(dealt.deal, starter=seat), dealt.names), seat, _DEAL_ROLLOUTS
    )


def luck_of_draw(before: Round) -> float:
    seat, drawn = before.turn, before.boneyard[0]
    after = {tile: _with_next(before, tile).after(DRAW) for tile in before.boneyard}

    def kind(tile: Tile) -> tuple[bool, int, int]:
        return any(move.tile for move in after[tile].allowed), tile.pips, tile.high

    # Evenly spaced from the useless to the playable, from a start that owes nothing to the boneyard's order.
    ranked = sorted(after, key=kind)
    count, start = min(_OTHER_DRAWS, len(ranked)), Random(repr(before.hands)).random()
    others = [ranked[int((start + at) * len(ranked) / count)] for at in range(count)]
    promised = {tile: _promise(after[tile], seat, _DRAW_ROLLOUTS) for tile in {drawn, *others}}
    return fmean(promised[tile] for tile in others) - promised[drawn]


def cost_of_choice(choice: Decision) -> float:
    """The better move is found on some deals and measured on others, so that noise is not taken for cost."""
    _, view, played = choice
    better = Expert(0, _CHOICE_ROLLOUTS).weigh(view, also=[played])[0].moves
    if better == played:
        return 0.0
    costs = {each.moves: each.cost for each in Expert(1, _CHOICE_ROLLOUTS).weigh(view, also=[played, better])}
    return costs[played] - costs[better]


def _promise(round: Round, seat: int, rollouts: int) -> float:
    """The score that the seat can expect from here."""
    if round.is_over or round.turn != seat:
        return round.scores()[seat]
    return Expert(0, rollouts).weigh(round.view(seat))[0].points


def _with_next(round: Round, tile: Tile) -> Round:
    """The same round with that tile next in the boneyard."""
    gone = round.deal.boneyard[: -len(round.boneyard)]
    boneyard = (*gone, tile, *(other for other in round.boneyard if other != tile))
    return replace(round, deal=replace(round.deal, boneyard=boneyard))

"""Setting up a round: the engine, the starter and the deal."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, count
from random import Random
from typing import NamedTuple

from ..words import msg, plural
from .errors import RulesError, quoted
from .moves import Move
from .settings import Rules
from .switches import Engine, Starter
from .tiles import Tile, set_size, tile_set


class Hunt(NamedTuple):
    """How a dealt engine was found."""

    holder: int
    draws: int


@dataclass(frozen=True, slots=True)
class Deal:
    """A round as it stands once the engine is laid."""

    engine: int
    starter: int
    hands: tuple[tuple[Tile, ...], ...]
    boneyard: tuple[Tile, ...]  # Drawn from its front.
    starting_tile: Tile | None = None  # The tile that won the draw for the start, if there was one.
    hunt: Hunt | None = None

    def check(self, rules: Rules) -> None:
        """Hands, boneyard and engine must be exactly the set."""
        if len(self.hands) != rules.players:
            raise RulesError(
                msg(
                    "The rules are for {players} players, but there are {count} hands.",
                    players=rules.players,
                    count=len(self.hands),
                )
            )
        if type(self.engine) is not int or not 0 <= self.engine <= rules.highest:
            raise RulesError(
                msg(
                    "The engine must be a number from 0 to {most}, not {value}.",
                    most=rules.highest,
                    value=quoted(self.engine),
                )
            )
        if type(self.starter) is not int or not 0 <= self.starter < rules.players:
            raise RulesError(
                msg(
                    "The starter must be a seat from 0 to {most}, not {value}.",
                    most=rules.players - 1,
                    value=quoted(self.starter),
                )
            )
        if () in self.hands:
            raise RulesError(msg("Seat {seat} has no tiles.", seat=self.hands.index(())))
        engine = Tile(self.engine, self.engine)
        found = Counter(chain(*self.hands, self.boneyard, [engine]))
        for tile, times in found.items():
            if tile.high > rules.highest or tile.low < 0:
                raise RulesError(
                    msg("The {tile} is not in a double-{highest} set.", tile=tile, highest=rules.highest)
                )
            if times > 1 and tile == engine:
                raise RulesError(msg("The {tile} is dealt and is the engine too.", tile=tile))
            if times > 1:
                raise RulesError(msg("The {tile} is dealt twice.", tile=tile))
        if missing := [tile for tile in tile_set(rules.highest) if tile not in found]:
            raise RulesError(
                plural(
                    "The {tile} is missing from the deal.",
                    "The {tile} is missing from the deal, and so are {others} more.",
                    len(missing),
                    tile=missing[0],
                    others=len(missing) - 1,
                )
            )


@dataclass(frozen=True, slots=True)
class FinishedRound:
    """The facts of a round. Its scores stand as written, and are not worked out again."""

    deal: Deal
    moves: tuple[Move, ...]
    scores: tuple[int, ...]


def next_deal(rules: Rules, earlier: Sequence[FinishedRound], rng: Random) -> Deal:
    engines = possible_engines(rules, earlier)
    is_set_aside = rules.engine is Engine.SET_ASIDE
    tiles = list(tile_set(rules.highest))
    if is_set_aside:
        del tiles[set_size(engines[0]) - 1]  # A double is the last tile of its own set.

    starter, starting_tile = starter_by_rule(rules, earlier), None
    if starter is None and rules.starter is not Starter.ENGINE_HOLDER:
        # Drawn before the deal: twelve players leave only three tiles.
        starter, starting_tile = _draw_for_start(tiles, rules.players, rng)

    rng.shuffle(tiles)
    size = rules.hand_size
    hands = [tiles[seat * size : (seat + 1) * size] for seat in range(rules.players)]
    boneyard = tiles[rules.players * size :]
    engine, hunt = (engines[0], None) if is_set_aside else _hunt(engines, hands, boneyard, rng)
    if starter is None:
        assert hunt, "Rules refuses starter=engine_holder with an engine that is set aside"
        starter = hunt.holder
    return Deal(engine, starter, tuple(map(tuple, hands)), tuple(boneyard), starting_tile, hunt)


def possible_engines(rules: Rules, earlier: Sequence[FinishedRound]) -> list[int]:
    """The doubles that may be the next engine, highest first."""
    if rules.engine is not Engine.HIGHEST_HELD:
        return [rules.engines[len(earlier)]]
    used = {round.deal.engine for round in earlier}
    return [number for number in rules.engines if number not in used]


def starter_by_rule(rules: Rules, earlier: Sequence[FinishedRound]) -> int | None:
    """The next starter, where the last round settles it."""
    if earlier and rules.starter is Starter.ROTATES:
        return (earlier[-1].deal.starter + 1) % rules.players
    if earlier and rules.starter is Starter.LAST_WINNER:
        return earlier[-1].scores.index(min(earlier[-1].scores))
    return None


def _draw_for_start(tiles: list[Tile], players: int, rng: Random) -> tuple[int, Tile]:
    seats = list(range(players))
    while True:
        drawn = dict(zip(seats, rng.sample(tiles, len(seats)), strict=True))
        best = max(tile.pips for tile in drawn.values())
        seats = [seat for seat, tile in drawn.items() if tile.pips == best]
        if len(seats) == 1:
            return seats[0], drawn[seats[0]]


def _hunt(engines: list[int], hands: list[list[Tile]], boneyard: list[Tile], rng: Random) -> tuple[int, Hunt]:
    """Takes the highest of those doubles out of the hands, drawing into them until there is one."""
    first_to_draw = rng.randrange(len(hands))
    for draws in count():
        held = [
            (tile.near, seat)
            for seat, hand in enumerate(hands)
            for tile in hand
            if tile.is_double and tile.near in engines
        ]
        if held:
            break
        hands[(first_to_draw + draws) % len(hands)].append(boneyard.pop(0))
    engine, holder = max(held)
    hands[holder].remove(Tile(engine, engine))
    return engine, Hunt(holder, draws)

"""Between the values of `rules/` and the kernel's numbers."""

from collections.abc import Iterable
from hashlib import blake2b
from typing import TYPE_CHECKING

from ..rules import DRAW, MEXICAN, PASS, Deal, Move, Rules, Tile, choices
from ..rules.tiles import tile_set
from . import codes

if TYPE_CHECKING:
    from .state import State


def with_rules(s: "State", rules: Rules) -> "State":
    s.players, s.highest, s.hand_size = rules.players, rules.highest, rules.hand_size
    s.first_engine = rules.engines[0]
    s.double_blank, s.going_out_bonus = rules.double_blank, rules.going_out_bonus
    s.engine_is_dealt = rules.engine is not choices.Engine.SET_ASIDE
    s.engine_is_highest_held = rules.engine is choices.Engine.HIGHEST_HELD
    s.starter_rotates = rules.starter is choices.Starter.ROTATES
    s.starter_holds_engine = rules.starter is choices.Starter.ENGINE_HOLDER
    s.starter_won_last = rules.starter is choices.Starter.LAST_WINNER
    s.has_opening = rules.opening is not choices.Opening.FREE
    s.opening_chains = rules.opening is choices.Opening.CHAIN
    s.finish_opening = rules.finish_opening
    s.own_train_first = rules.own_train_first
    s.trains_are_public = rules.trains is choices.Trains.PUBLIC
    s.mexican_any_time = rules.mexican_start is choices.MexicanStart.ANY_TIME
    s.drawn_stays_home = rules.drawn_tile is choices.DrawnTile.OWN_TRAIN
    s.must_play_drawn = rules.must_play_drawn
    s.marker_on_draw = rules.marker is choices.Marker.ON_DRAW
    s.must_answer_own = rules.second_tile is not choices.SecondTile.ANYWHERE
    s.unless_drawn = rules.second_tile is choices.SecondTile.ANSWER_UNLESS_DRAWN
    s.newest_binds = rules.open_doubles is choices.OpenDoubles.NEWEST_FIRST
    s.doubles_are_optional = rules.open_doubles is choices.OpenDoubles.OPTIONAL
    s.has_feet = rules.chicken_foot is not choices.ChickenFoot.OFF
    s.feet_together = rules.chicken_foot is choices.ChickenFoot.TOGETHER
    s.must_answer_last = rules.last_double is choices.LastDouble.MUST_ANSWER
    return s


def seed_code(seed: object) -> int:
    """Any seed, however large, as 63 bits."""
    return int.from_bytes(blake2b(str(seed).encode(), digest_size=8).digest()) >> 1


def tile_code(tile: Tile) -> int:
    return tile.near << 5 | tile.far


def play_code(tile: Tile, train: int) -> int:
    return (codes.MEXICAN if train == MEXICAN else train) << 10 | tile_code(tile)


def move_code(move: Move) -> int:
    if move.tile is None or move.train is None:
        return codes.DRAW if move == DRAW else codes.PASS
    return play_code(move.tile, move.train)


def moves_from(codes: Iterable[int]) -> list[Move]:
    return [_move_from(int(code)) for code in codes]


def deal_from(s: "State") -> Deal:
    """The round that has just been dealt."""
    hands = [
        tuple(tile for tile in tile_set(int(s.highest)) if hand[tile.near] >> tile.far & 1)
        for hand in s.hands[: s.players].tolist()
    ]
    boneyard = [Tile(code >> 5, code & 31) for code in s.boneyard[: s.boneyard_size].tolist()]
    return Deal(int(s.engine), int(s.starter), tuple(hands), tuple(reversed(boneyard)))


def _move_from(code: int) -> Move:
    if code < 0:
        return DRAW if code == codes.DRAW else PASS
    train, near, far = code >> 10, code >> 5 & 31, code & 31
    return Move.play(Tile(near, far), MEXICAN if train == codes.MEXICAN else train)

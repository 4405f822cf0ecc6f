"""Between the values of `rules/` and the kernel's numbers."""

from collections.abc import Iterable
from hashlib import blake2b
from typing import TYPE_CHECKING

from ..rules import DRAW, MEXICAN, PASS, Deal, Move, Rules, Tile
from ..rules.tiles import tile_set
from . import codes

if TYPE_CHECKING:
    from .state import State


def with_rules(s: "State", rules: Rules) -> "State":
    for name, value in codes.flags(rules).items():
        setattr(s.rules, name, value)
    s.players, s.highest, s.engine_count = rules.players, rules.highest, len(rules.engines)
    s.engines[: s.engine_count] = list(rules.engines)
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

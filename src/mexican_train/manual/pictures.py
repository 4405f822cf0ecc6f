"""The sheet's pictures, made of tiles that are in the table's own set."""

from dataclasses import dataclass

from ..rules.scoring import hand_score
from ..rules.settings import Rules
from ..rules.switches import ChickenFoot
from ..rules.tiles import Tile, a_number
from ..words import Message, any_of, msg


@dataclass(frozen=True)
class Picture:
    caption: Message
    tiles: tuple[Tile, ...]  # Near half first.
    toes: tuple[Tile, ...] = ()  # Side by side on the last tile.
    is_train: bool = True  # Otherwise a hand.
    has_marker: bool = False


def a_train(rules: Rules) -> Picture:
    engine, first, second, *_ = _numbers(rules)
    return Picture(
        msg("The engine and two tiles. This train now needs {number}.", number=a_number(second)),
        (Tile(engine, engine), Tile(engine, first), Tile(first, second)),
    )


def a_marked_train(rules: Rules) -> Picture:
    engine, _, _, end, *_ = _numbers(rules)
    return Picture(
        msg("A train with its marker on: others may play {number} here.", number=a_number(end)),
        (Tile(engine, engine), Tile(engine, end)),
        has_marker=True,
    )


def an_answered_double(rules: Rules) -> Picture:
    engine, double, *others = _numbers(rules)
    tiles = (Tile(engine, double), Tile(double, double))
    if rules.chicken_foot is ChickenFoot.OFF:
        answer = Tile(double, others[0])
        return Picture(
            msg("The {tile} answers the {double}.", tile=answer, double=tiles[-1]), (*tiles, answer)
        )
    toes = tuple(Tile(double, number) for number in others[:3])
    ends = any_of(a_number(toe.far) for toe in toes)
    return Picture(msg("A chicken foot. This train now takes {numbers}.", numbers=ends), tiles, toes)


def a_leftover_hand(rules: Rules) -> Picture:
    hand = (Tile(6, 4), Tile(2, 1), Tile(0, 0))
    parts = " + ".join(str(hand_score([tile], rules)) for tile in hand)
    caption = msg("This hand scores {parts} = {total}.", parts=parts, total=hand_score(hand, rules))
    return Picture(caption, hand, is_train=False)


def _numbers(rules: Rules) -> list[int]:
    """The first engine's number, then others that every set has."""
    engine = rules.engines[0]
    return [engine, *(number for number in (5, 3, 4, 1, 2, 6) if number != engine)]

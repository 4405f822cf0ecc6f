"""Every switch and the values that it takes. The first of each is `classic`.

The checks on `Rules`, the kernel's layout and the keys of a record are all made from `Switches`.
"""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from enum import StrEnum, auto

from .moves import MOST_PLAYERS
from .tiles import LARGEST_SET, SMALLEST_SET, set_size


class Engine(StrEnum):
    SET_ASIDE = auto()
    HUNTED = auto()
    HIGHEST_HELD = auto()


class Starter(StrEnum):
    DRAWN = auto()
    ROTATES = auto()
    ENGINE_HOLDER = auto()
    LAST_WINNER = auto()


class Opening(StrEnum):
    CHAIN = auto()
    SINGLE = auto()
    FREE = auto()


class MexicanStart(StrEnum):
    WHEN_STUCK = auto()
    ANY_TIME = auto()


class DrawnTile(StrEnum):
    OWN_TRAIN = auto()
    ANY_TRAIN = auto()


class Marker(StrEnum):
    ON_DRAW = auto()
    ON_PASS = auto()


class SecondTile(StrEnum):
    ANYWHERE = auto()
    ANSWER = auto()
    ANSWER_UNLESS_DRAWN = auto()


class ChickenFoot(StrEnum):
    OFF = auto()
    TOGETHER = auto()
    SHARED = auto()


class OpenDoubles(StrEnum):
    OLDEST_FIRST = auto()
    NEWEST_FIRST = auto()
    OPTIONAL = auto()


class LastDouble(StrEnum):
    ENDS_ROUND = auto()
    MUST_ANSWER = auto()


class Trains(StrEnum):
    PRIVATE = auto()
    PUBLIC = auto()


class TieBreak(StrEnum):
    SHARED = auto()
    MOST_ZERO_ROUNDS = auto()


class DoublesCount(StrEnum):
    PIPS = auto()
    TWICE = auto()


class BlockedScore(StrEnum):
    PIPS = auto()
    LOWEST_ZERO = auto()


class Draws(StrEnum):
    ONE = auto()
    UNTIL_ABLE = auto()


class EngineOrder(StrEnum):
    DOWN = auto()
    UP = auto()
    DOWN_AND_UP = auto()


@dataclass(frozen=True, slots=True, kw_only=True)
class Switches:
    players: int
    highest: int
    hand_size: int
    rounds: int | None = None
    first_engine: int | None = None
    engine_order: EngineOrder = EngineOrder.DOWN
    engine: Engine = Engine.SET_ASIDE
    starter: Starter = Starter.DRAWN
    opening: Opening = Opening.CHAIN
    finish_opening: bool = False
    own_train_first: bool = False
    trains: Trains = Trains.PRIVATE
    mexican_start: MexicanStart = MexicanStart.WHEN_STUCK
    draws: Draws = Draws.ONE
    drawn_tile: DrawnTile = DrawnTile.OWN_TRAIN
    must_play_drawn: bool = False
    marker: Marker = Marker.ON_DRAW
    second_tile: SecondTile = SecondTile.ANYWHERE
    open_doubles: OpenDoubles = OpenDoubles.OLDEST_FIRST
    chicken_foot: ChickenFoot = ChickenFoot.OFF
    last_double: LastDouble = LastDouble.ENDS_ROUND
    double_blank: int = 0
    doubles_count: DoublesCount = DoublesCount.PIPS
    going_out_bonus: int = 0
    blocked_score: BlockedScore = BlockedScore.PIPS
    tie_break: TieBreak = TieBreak.SHARED


DEFAULTS: Mapping[str, object] = {field.name: field.default for field in fields(Switches)}
SWITCHES = tuple(name for name in DEFAULTS if name != "players")
RANGES: Mapping[str, range] = {
    "players": range(2, MOST_PLAYERS + 1),
    "highest": range(SMALLEST_SET, LARGEST_SET + 1),
    "hand_size": range(1, (set_size(LARGEST_SET) - 1) // 2 + 1),
    "rounds": range(1, 2 * LARGEST_SET + 2),
    "first_engine": range(LARGEST_SET + 1),
    "double_blank": range(101),
    "going_out_bonus": range(51),
}

"""The values of the switches. The first of each is `classic`."""

from enum import StrEnum, auto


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

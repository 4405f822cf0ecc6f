"""What a move did, as the whole table saw it."""

from enum import StrEnum, auto
from typing import NamedTuple

from .tiles import Tile


class EventKind(StrEnum):
    PLAYED = auto()
    DREW = auto()
    PASSED = auto()
    STOPPED = auto()  # The pass that ends an opening chain.
    MARKER_ON = auto()
    MARKER_OFF = auto()
    DOUBLE_OPENED = auto()
    DOUBLE_CLOSED = auto()
    ONE_TILE_LEFT = auto()
    WENT_OUT = auto()
    BLOCKED = auto()
    ROUND_ENDED = auto()


class Event(NamedTuple):
    kind: EventKind
    seat: int  # Whose move it was.
    tile: Tile | None = None  # Never a drawn tile.
    train: int | None = None
    lacks: tuple[int, ...] = ()  # Numbers that a draw or a pass shows were not in that hand just before.

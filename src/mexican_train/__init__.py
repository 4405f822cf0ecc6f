"""Mexican Train dominoes. The names in `__all__` are public, and all else is internal."""

from . import bots
from .bots.lookahead import play_out, weigh
from .manual import svg as _svg  # noqa: F401 (It gives notebooks their pictures.)
from .record import RecordError, read_record, write_record
from .rules import Game, IllegalMoveError, Move, Round, Rules, RulesError, Tile, View
from .solver import best_train

__all__ = [
    "Game",
    "IllegalMoveError",
    "Move",
    "RecordError",
    "Round",
    "Rules",
    "RulesError",
    "Tile",
    "View",
    "best_train",
    "bots",
    "play_out",
    "read_record",
    "weigh",
    "write_record",
]

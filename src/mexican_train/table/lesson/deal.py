"""The lesson's deal, and how its bot plays. After any change, tests/table/test_lesson.py walks every path."""

from collections.abc import Sequence

from ...rules import PASS, Game, Move, Round, Rules, Tile, View
from ...rules.tiles import tile_set

LEARNER = 0
LESSON_BOT = "lesson"
SWITCHES = {"rounds": 1}

_ENGINE = 9
_HANDS = ("9-5 5-2 7-2 8-3 8-1 6-4 6-6 6-0", "9-8 8-6 6-3 7-5 8-8 6-1 7-4 4-1")
_FIRST_DRAWS = "9-2 5-4 7-1 4-4"


def lesson_game(rules: Rules, names: Sequence[str]) -> Game:
    hands = [hand.split() for hand in _HANDS]
    draws = [Tile.parse(tile) for tile in _FIRST_DRAWS.split()]
    placed = {Tile(_ENGINE, _ENGINE), *draws, *(Tile.parse(tile) for hand in hands for tile in hand)}
    rest = [tile for tile in tile_set(rules.highest) if tile not in placed]
    return Game(Round.from_deal(rules, _ENGINE, LEARNER, hands, draws + rest, names))


def lesson_bot_move(view: View) -> Move:
    """The first tile in its hand that fits, and only one at a time, even in a chain."""
    legal = view.legal_moves()
    # Its chain is no longer than the learner's, so that one who stops early comes to the same position later.
    if PASS in legal and len(view.board.own_train.laid) >= len(view.trains[LEARNER].laid):
        return PASS
    return next((move for tile in view.hand for move in legal if move.tile == tile), legal[0])

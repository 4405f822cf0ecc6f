"""What a seat could play in later turns, if the table stayed as it is."""

from dataclasses import replace

from ..rules import Move, View
from ..rules.board import Turn
from ..rules.legal import legal_moves
from ..solver import best_train


def run_length(view: View, end: int | None = None) -> int:
    """The most tiles that the seat could lay in a row on its own train, from that end or its best one."""
    assert view.seat is not None
    hand = view.hand
    if view.rules.chicken_foot != "off":
        # A double needs a whole foot, so no run goes on through one, or begins before a foot is finished.
        if any(double.train == view.seat for double in view.open_doubles):
            return 0
        hand = tuple(tile for tile in hand if not tile.is_double)
    ends = view.trains[view.seat].ends if end is None else (end,)
    return max(len(best_train(hand, start, goal="tiles")) for start in ends)


def later_plays(view: View, train: int) -> list[Move]:
    """The seat's plays on that train in an ordinary turn, which no double binds."""
    assert view.seat is not None
    later = replace(view.board, turn=Turn(view.seat))
    return [move for move in legal_moves(later, view.hand) if move.train == train]


def end_left_by(play: Move, after: View) -> int | None:
    """The number that the tile just played shows. A toe of an unfinished foot is no end yet."""
    assert play.train is not None
    train = after.trains[play.train]
    return next((end.number for end in train.tips if end.at == len(train.laid) - 1), None)

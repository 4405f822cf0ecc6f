"""What the player on turn may do, and when nobody can do anything."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .board import Board, OpenDouble
from .choices import DrawnTile, MexicanStart, OpenDoubles, SecondTile, Trains
from .moves import DRAW, MEXICAN, PASS, Move
from .tiles import Tile

Hand = Sequence[Tile]


class Place(NamedTuple):
    train: int
    number: int


def legal_moves(board: Board, hand: Hand) -> tuple[Move, ...]:
    if board.is_over:
        return ()
    turn = board.turn
    plays = tuple(
        Move.play(tile.joining(place.number), place.train)
        for place in open_places(board, hand)
        for tile in _tiles_for(board, hand, place)
    )
    if not turn.is_owed:
        return (*plays, PASS)
    if turn.has_drawn:
        return plays if plays and board.rules.must_play_drawn else (*plays, PASS)
    return plays or (DRAW if board.boneyard_size else PASS,)


def open_places(board: Board, hand: Hand) -> list[Place]:
    """The ends that the player on turn may play on, whether or not they hold a tile that fits."""
    if double := double_to_answer(board):
        return [Place(double.train, double.number)]
    places = [place for train in eligible_trains(board, hand) for place in _places_on(board, train)]
    if drawn_tile_stays_home(board):
        # Any double still open here was played this turn: an older one would have bound it.
        return [place for place in places if place.train == board.turn.seat or board.open_double_on(*place)]
    return places


def double_to_answer(board: Board) -> OpenDouble | None:
    """The double that is the only place to play, if there is one."""
    turn = board.turn
    if turn.bound_to is not None:
        return board.open_double(turn.bound_to)
    if turn.is_opening:
        return next((double for double in board.open_doubles if double.train == turn.seat), None)
    match board.rules.second_tile:
        case SecondTile.ANSWER:
            return board.open_double(turn.just_played)
        case SecondTile.ANSWER_UNLESS_DRAWN if not turn.has_drawn:
            return board.open_double(turn.just_played)
    return None


def eligible_trains(board: Board, hand: Hand) -> Iterator[int]:
    """The trains that the player on turn may add to."""
    seat = board.turn.seat
    yield seat
    if board.turn.is_opening or must_start_own_train(board, seat):
        return
    if board.mexican.is_started or _may_start_mexican(board, hand):
        yield MEXICAN
    for rival in range(board.rules.players):
        if rival != seat and (board.trains[rival].has_marker or board.rules.trains is Trains.PUBLIC):
            yield rival


def must_start_own_train(board: Board, seat: int) -> bool:
    return board.rules.own_train_first and not board.trains[seat].is_started


def drawn_tile_stays_home(board: Board) -> bool:
    rules, turn = board.rules, board.turn
    is_freed = rules.second_tile is SecondTile.ANSWER_UNLESS_DRAWN and board.open_double(turn.just_played)
    return turn.has_drawn and rules.drawn_tile is DrawnTile.OWN_TRAIN and not is_freed


def tiles_needed(board: Board, place: Place) -> int:
    """How many tiles with its number a player must hold to play there."""
    double = board.open_double_on(*place) if board.feet_are_laid_together else None
    return double.needs if double else 1


def numbers_lacked(board: Board) -> tuple[int, ...]:
    """The numbers that a player who has no legal play cannot be holding."""
    return tuple(
        sorted({place.number for place in open_places(board, ()) if tiles_needed(board, place) == 1})
    )


def is_blocked(board: Board, hands: Sequence[Hand]) -> bool:
    if board.boneyard_size:
        return False
    every_end = {number for train in board.trains for number in train.ends}
    # Someone who must start their own train first can use only that, or a double that binds them.
    doubles_bind = board.rules.open_doubles is not OpenDoubles.OPTIONAL
    first_ends = {board.engine, *(double.number for double in board.open_doubles if doubles_bind)}
    for seat, hand in enumerate(hands):
        ends = first_ends if must_start_own_train(board, seat) else every_end
        if any(tile.near in ends or tile.far in ends for tile in hand):
            return False
    return True


def _may_start_mexican(board: Board, hand: Hand) -> bool:
    if board.rules.mexican_start is MexicanStart.ANY_TIME:
        return True
    return not any(_tiles_for(board, hand, place) for place in _places_on(board, board.turn.seat))


def _places_on(board: Board, train: int) -> list[Place]:
    return [Place(train, number) for number in board.trains[train].ends]


def _tiles_for(board: Board, hand: Hand, place: Place) -> list[Tile]:
    fitting = [tile for tile in hand if tile.has(place.number)]
    if not fitting or len(fitting) < tiles_needed(board, place):
        return []
    return [tile for tile in fitting if tile == hand[-1]] if board.turn.has_drawn else fitting

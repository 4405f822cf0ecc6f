"""What the player on turn may do, and when nobody can do anything.

Each `ban` function gives the rule that forbids something, or None. The legal moves are those that no rule
forbids, so the list of moves and the reason for a refusal cannot differ.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import cache

from .board import Board, OpenDouble
from .moves import DRAW, MEXICAN, PASS, Move, play_of
from .switches import DrawnTile, Draws, MexicanStart, OpenDoubles, SecondTile, Trains
from .tiles import Tile

Hand = Sequence[Tile]


class Ban(Enum):
    """A rule that stands in the way of a move. `refusals.py` puts each into words."""

    NOT_HELD = auto()
    NOT_THE_DRAWN_TILE = auto()
    OPENING_TURN = auto()
    DOUBLE_FIRST = auto()
    OWN_TRAIN_FIRST = auto()
    NOT_STUCK = auto()
    NO_MARKER = auto()
    DRAWN_TILE_STAYS_HOME = auto()
    NO_SUCH_END = auto()
    PART_OF_A_FOOT = auto()
    NOTHING_OWED = auto()
    DRAWN_ALREADY = auto()
    MUST_PLAY = auto()
    MUST_PLAY_DRAWN = auto()
    BONEYARD_EMPTY = auto()
    MUST_DRAW = auto()


Bans = Mapping[int, Ban | None]  # By train.


def legal_moves(board: Board, hand: Hand) -> tuple[Move, ...]:
    if board.is_over:
        return ()
    double = double_to_answer(board)
    plays = _plays(board, hand, bans_on_trains(board, hand, double), double)
    if not ban_on_passing(board, bool(plays)):
        plays.append(PASS)
    return tuple(plays) if plays else (DRAW,)


def ban_on_drawing(board: Board, can_play: bool) -> Ban | None:
    if not board.turn.is_owed:
        return Ban.NOTHING_OWED
    if board.turn.has_drawn and (can_play or board.rules.draws is Draws.ONE):
        return Ban.DRAWN_ALREADY
    if can_play:
        return Ban.MUST_PLAY
    return None if board.boneyard_size else Ban.BONEYARD_EMPTY


def ban_on_passing(board: Board, can_play: bool) -> Ban | None:
    if not board.turn.is_owed:
        return None
    if not can_play:
        return None if ban_on_drawing(board, can_play) else Ban.MUST_DRAW
    if not board.turn.has_drawn:
        return Ban.MUST_PLAY
    return Ban.MUST_PLAY_DRAWN if board.rules.must_play_drawn else None


def ban_on_tile(board: Board, hand: Hand, tile: Tile) -> Ban | None:
    if tile in _usable_tiles(board, hand):
        return None
    return Ban.NOT_THE_DRAWN_TILE if tile in hand else Ban.NOT_HELD


def bans_on_trains(board: Board, hand: Hand, double: OpenDouble | None) -> Bans:
    """For the player's own train, the Mexican and each rival's. `double` is the one to answer, if any."""
    turn, rules, trains = board.turn, board.rules, board.trains
    if turn.is_opening:
        return _all_but(turn.seat, rules.players, Ban.OPENING_TURN)
    if double:
        return _all_but(double.train, rules.players, Ban.DOUBLE_FIRST)
    if rules.own_train_first and not board.own_train.is_started:
        return _all_but(turn.seat, rules.players, Ban.OWN_TRAIN_FIRST)
    bans = _without_markers(turn.seat, rules.players, rules.trains).copy()
    for train in bans:
        if trains[train].has_marker:
            bans[train] = None
    if not trains[MEXICAN].laid and not _may_start_mexican(board, hand):
        bans[MEXICAN] = Ban.NOT_STUCK
    if turn.has_drawn and _drawn_tile_stays_home(board):
        for train, ban in bans.items():
            if not ban and train != turn.seat and not _open_doubles_on(board, train):
                bans[train] = Ban.DRAWN_TILE_STAYS_HOME
    return bans


def ban_on_end(board: Board, hand: Hand, train: int, number: int) -> Ban | None:
    """Against joining a tile to that number, on a train that is open to the player."""
    if number not in open_ends(board, train, double_to_answer(board)):
        return Ban.NO_SUCH_END
    return _ban_on_foot(board, hand, train, number)


def open_ends(board: Board, train: int, double: OpenDouble | None) -> Sequence[int]:
    """The numbers that may be played on, on a train that is open to the player."""
    if double:
        return (double.number,)
    if board.turn.has_drawn and train != board.turn.seat and _drawn_tile_stays_home(board):
        return _open_doubles_on(board, train)
    return board.trains[train].ends


def double_to_answer(board: Board) -> OpenDouble | None:
    """The double that is the only place to play, if there is one."""
    if not board.open_doubles:
        return None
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


def tiles_needed(board: Board, place: tuple[int, int]) -> int:
    """How many tiles with its number a player must hold to play on that train and end."""
    double = board.open_doubles and board.feet_are_laid_together and board.open_double_on(*place)
    return double.needs if double else 1


def numbers_lacked(board: Board) -> tuple[int, ...]:
    """The numbers that a player who has no legal play cannot be holding."""
    double, numbers = double_to_answer(board), set()
    for train, ban in bans_on_trains(board, (), double).items():
        for number in () if ban else open_ends(board, train, double):
            if not board.open_doubles or tiles_needed(board, (train, number)) == 1:
                numbers.add(number)
    if board.turn.has_drawn:
        # A drawn tile may have more places open to it than the rest of the hand had.
        before_drawing = replace(board, turn=replace(board.turn, has_drawn=False))
        numbers.intersection_update(numbers_lacked(before_drawing))
    return tuple(sorted(numbers))


def is_blocked(board: Board, hands: Sequence[Hand]) -> bool:
    if board.boneyard_size:
        return False
    every_end = {number for train in board.trains for number in train.ends}
    # Someone who must start their own train first can use only that, or a double that binds them.
    doubles_bind = board.rules.open_doubles is not OpenDoubles.OPTIONAL
    first_ends = {board.engine, *(double.number for double in board.open_doubles if doubles_bind)}
    for seat, hand in enumerate(hands):
        ends = first_ends if board.rules.own_train_first and not board.trains[seat].is_started else every_end
        if not all(tile.numbers.isdisjoint(ends) for tile in hand):
            return False
    return True


@cache
def _without_markers(seat: int, players: int, trains: Trains) -> dict[int, Ban | None]:
    ban = Ban.NO_MARKER if trains is Trains.PRIVATE else None
    return {seat: None, MEXICAN: None} | {rival: ban for rival in range(players) if rival != seat}


@cache
def _all_but(open_train: int, players: int, ban: Ban) -> Bans:
    return {train: None if train == open_train else ban for train in range(MEXICAN, players)}


def _open_doubles_on(board: Board, train: int) -> Sequence[int]:
    """Where a drawn tile may go away from home. These were played this turn: an older one would bind it."""
    if not board.open_doubles:
        return ()
    return [number for number in board.trains[train].ends if board.open_double_on(train, number)]


def _plays(board: Board, hand: Hand, bans: Bans, double: OpenDouble | None) -> list[Move]:
    plays, tiles = [], _usable_tiles(board, hand)
    has_feet = board.open_doubles and board.feet_are_laid_together
    for train, ban in bans.items():
        if ban:
            continue
        for number in open_ends(board, train, double):
            if has_feet and _ban_on_foot(board, hand, train, number):
                continue
            for tile in tiles:
                if number in tile.numbers:
                    plays.append(play_of(number, tile.pips - number, train))
    return plays


def _usable_tiles(board: Board, hand: Hand) -> Hand:
    return hand[-1:] if board.turn.has_drawn else hand


def _ban_on_foot(board: Board, hand: Hand, train: int, number: int) -> Ban | None:
    needed = tiles_needed(board, (train, number))
    return Ban.PART_OF_A_FOOT if needed > 1 and sum(tile.has(number) for tile in hand) < needed else None


def _may_start_mexican(board: Board, hand: Hand) -> bool:
    if board.rules.mexican_start is MexicanStart.ANY_TIME:
        return True
    return not _plays(board, hand, {board.turn.seat: None}, None)


def _drawn_tile_stays_home(board: Board) -> bool:
    rules, turn = board.rules, board.turn
    own_double = board.open_doubles and board.open_double(turn.just_played)
    is_freed = own_double and rules.second_tile is SecondTile.ANSWER_UNLESS_DRAWN
    return rules.drawn_tile is DrawnTile.OWN_TRAIN and not is_freed

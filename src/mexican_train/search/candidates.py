"""The choices worth weighing: each legal move, or the most promising opening chains."""

import numpy as np

from ..kernel.chance import below, scrambled
from ..kernel.codes import MEXICAN, NONE, PASS, TILES
from ..kernel.compiling import jitted
from ..kernel.effects import change_board
from ..kernel.layout import Array, array
from ..kernel.legal import list_moves, list_plays, move_without_a_tile
from ..kernel.round import change_hand
from ..kernel.state import State, copy_position
from .instinct import Instinct, worth_of_chain, worth_of_play
from .yardsticks import planners_play

MOST_CANDIDATES = 62  # They are a set in one signed word.
_STOPS_ONE_TIME_IN = 12
_MOST_WORK = 1_000_000  # Only an outsize hand comes near it.


class Candidates:
    count: int
    kept: int  # So many, at the front, were asked for and are never dropped.
    sizes: Array = array("i8", MOST_CANDIDATES + 1)
    moves: Array = array("i8", MOST_CANDIDATES + 1, TILES + 1)
    results: Array = array("u8", MOST_CANDIDATES + 1)  # A hash of the position that each leads to.
    promise: Array = array("f8", MOST_CANDIDATES + 1)  # Its worth at a glance, in points.


@jitted
def find_candidates(root: State, s: State, c: Candidates, instinct: Instinct, most: int, tries: int) -> None:
    """Adds to those asked for. `s` is for trying them out."""
    c.count = c.kept
    for index in range(c.kept):
        look_at(root, s, c, instinct, index)
    most = min(c.kept + most, MOST_CANDIDATES)
    is_chain = root.is_opening and root.rules.opening_chain
    for attempt in range(tries if is_chain else list_moves(root)):
        if is_chain:
            _make_chain(root, s, c, attempt == 0)
        else:
            c.moves[c.count, 0], c.sizes[c.count] = root.moves[attempt], 1
        look_at(root, s, c, instinct, c.count)
        _offer(c, most if is_chain else MOST_CANDIDATES)
        if s.work > _MOST_WORK:
            return


@jitted
def _make_chain(root: State, s: State, c: Candidates, by_plan: bool) -> None:
    """By the plan or at random, as far as the end of the turn or a draw.

    A large hand has too many chains to list, and a small one's are soon all found by chance.
    """
    copy_position(s, root)
    size, move = 0, 0
    while move >= 0 and s.seat == root.seat and not s.is_over:
        plays = list_plays(s)
        other = move_without_a_tile(s, plays)
        if not plays and size and other != PASS:
            break
        if not plays or (other != NONE and not by_plan and not below(root, _STOPS_ONE_TIME_IN)):
            move = other
        else:
            move = planners_play(s, plays) if by_plan else s.moves[below(root, plays)]
            change_hand(s, move)
            change_board(s, move)
        c.moves[c.count, size] = move
        size += 1
    c.sizes[c.count] = size


@jitted
def look_at(root: State, s: State, c: Candidates, instinct: Instinct, index: int) -> None:
    """Finds the candidate's result and its promise."""
    seat = root.seat
    copy_position(s, root)
    for step in range(c.sizes[index]):
        move = c.moves[index, step]
        if move >= 0:
            change_hand(s, move)
        change_board(s, move)
    result = np.uint64(s.marked << 8 | s.seat << 2 | s.is_owed << 1 | s.has_drawn)
    for number in range(s.highest + 1):
        result = scrambled(result) + np.uint64(s.hands[seat, number] << 4 | s.needs[number])
    for train in range(MEXICAN + 1):
        result = scrambled(result) + np.uint64(s.ends[train] << 32 | s.doubles_on[train])
    c.results[index] = result
    if root.is_opening and root.rules.opening_chain:
        c.promise[index] = worth_of_chain(s, instinct, seat)
    elif c.moves[index, 0] >= 0 and not root.has_drawn:
        c.promise[index] = worth_of_play(root, instinct, c.moves[index, 0])
    else:
        c.promise[index] = 0  # Instinct has nothing to say about keeping a drawn tile.


@jitted
def _offer(c: Candidates, most: int) -> None:
    """Takes the one past the end, unless it is there already or promises least of too many."""
    new = weakest = c.count
    for index in range(c.count):
        if c.results[index] == c.results[new]:
            return
        if index >= c.kept and c.promise[index] < c.promise[weakest]:
            weakest = index
    if c.count < most:
        c.count += 1
        return
    c.sizes[weakest], c.results[weakest], c.promise[weakest] = c.sizes[new], c.results[new], c.promise[new]
    for step in range(c.sizes[new]):
        c.moves[weakest, step] = c.moves[new, step]

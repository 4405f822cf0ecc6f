"""A move with every tile known, and what the hands cost."""

from .bits import count, lowest
from .codes import DRAW, PASS
from .compiling import jitted
from .effects import change_board
from .legal import is_blocked
from .state import State, parts


@jitted
def make_move(s: State, move: int) -> None:
    """The move must be legal."""
    change_hand(s, move)
    change_board(s, move)
    if not s.boneyard_size and not s.is_over:
        s.is_over = is_blocked(s)


@jitted
def change_hand(s: State, move: int) -> None:
    seat = s.seat
    if move == DRAW:
        s.drawn = s.boneyard[s.boneyard_size - 1]
        give(s, seat, s.drawn)
        s.plan_ends[seat] = 0
    elif move != PASS:
        train, near, far = parts(move)
        take(s, seat, near, far)
        if s.plan_ends[seat] and (train == seat or s.planned[seat, near] >> far & 1):
            _follow_or_drop_plan(s, seat, train, near, far)


@jitted
def empty_hand(s: State, seat: int) -> None:
    for number in range(s.highest + 1):
        s.hands[seat, number] = 0
    s.held[seat] = s.plan_ends[seat] = 0


@jitted
def give(s: State, seat: int, tile: int) -> None:
    one, other = tile >> 5 & 31, tile & 31
    s.hands[seat, one] |= 1 << other
    s.hands[seat, other] |= 1 << one
    s.held[seat] |= 1 << one | 1 << other


@jitted
def take(s: State, seat: int, one: int, other: int) -> None:
    s.hands[seat, one] &= ~(1 << other)
    s.hands[seat, other] &= ~(1 << one)
    s.held[seat] &= ~((s.hands[seat, one] == 0) << one | (s.hands[seat, other] == 0) << other)


@jitted
def tile_score(s: State, one: int, other: int) -> int:
    times = 2 if one == other and s.rules.doubles_count_twice else 1
    return int(times * (one + other) or s.rules.double_blank)


@jitted
def hand_score(s: State, seat: int) -> int:
    numbers = s.held[seat]
    if not numbers:
        return int(-s.rules.going_out_bonus)
    score = 0
    while numbers:
        number = lowest(numbers)
        numbers &= numbers - 1
        has_double = s.hands[seat, number] >> number & 1
        score += number * (count(s.hands[seat, number]) - has_double) + has_double * tile_score(
            s, number, number
        )
    return int(score)


@jitted
def final_score(s: State, seat: int) -> int:
    """Once the round is over."""
    score = hand_score(s, seat)
    if s.someone_is_out or s.rules.blocked_score_pips:
        return score
    for rival in range(s.players):
        if hand_score(s, rival) < score:
            return score
    return 0


@jitted
def _follow_or_drop_plan(s: State, seat: int, train: int, near: int, far: int) -> None:
    """The rest of a best train is the best from its new end, so following a plan needs no new search."""
    size = s.plan_sizes[seat]
    if train == seat and size and s.plans[seat, size] == near and s.plans[seat, size - 1] == far:
        s.plan_sizes[seat] = size - 1
        s.planned[seat, near] &= ~(1 << far)
        s.planned[seat, far] &= ~(1 << near)
        s.plan_ends[seat] = 1 << far
    else:
        s.plan_ends[seat] = 0

"""What a legal move does to the board. None of it depends on a hidden tile."""

from .bits import lowest
from .codes import DRAW, NONE, PASS, TRAINS
from .compiling import jitted
from .state import State, parts

TOES = 3


@jitted
def clear_board(s: State, engine: int, starter: int) -> None:
    """All but the sizes of the hands and the boneyard, which the deal gives."""
    s.engine, s.starter = engine, starter
    s.is_over = s.someone_is_out = False
    s.started = s.marked = s.double_count = 0
    for number in range(s.highest + 1):
        s.unplayed[number] = s.highest + (number != engine)
        s.needs[number] = 0
    for train in range(TRAINS):
        s.ends[train] = 1 << engine
        s.doubles_on[train] = 0
        if not s.rules.chicken_foot_off:
            for number in range(s.highest + 1):
                s.tips[train, number] = number == engine
    s.seat, s.turn_number, s.is_opening = starter, 0, not s.rules.opening_free
    _go_on(s, True, NONE, NONE)


@jitted
def change_board(s: State, move: int) -> None:
    if move == DRAW:
        s.boneyard_size -= 1
        s.hand_sizes[s.seat] += 1
        s.has_drawn = True
        s.marked |= s.rules.marker_on_draw << s.seat
    elif move == PASS:
        s.marked |= s.is_owed << s.seat
        _end_turn(s)
    else:
        _play(s, move)


@jitted
def _play(s: State, play: int) -> None:
    train, near, far = parts(play)
    is_answer = s.doubles_on[train] >> near & 1 != 0
    _lay(s, train, near, far, is_answer)
    must_go_on = near == far and s.needs[near] > 0 and s.rules.last_double_must_answer and s.boneyard_size > 0
    if s.hand_sizes[s.seat] == 0 and not must_go_on:
        s.someone_is_out = True
        s.is_over = not (s.is_opening and s.rules.finish_opening)
        if not s.is_over:
            _end_turn(s)
    elif near == far:
        _go_on(s, True, NONE, near)
    elif s.rules.chicken_foot_together and is_answer and s.needs[near] and s.boneyard_size:
        _go_on(s, True, near, NONE)
    elif s.is_opening and s.rules.opening_chain:
        _go_on(s, False, NONE, NONE)
    else:
        _end_turn(s)


@jitted
def _lay(s: State, train: int, near: int, far: int, is_answer: bool) -> None:
    s.hand_sizes[s.seat] -= 1
    s.unplayed[near] -= 1
    s.unplayed[far] -= near != far
    s.started |= 1 << train
    s.marked &= ~((train == s.seat) << train)
    if is_answer:
        s.toes[near] |= 1 << far
        s.needs[near] -= 1
    elif not s.rules.chicken_foot_off:
        _replace_end(s, train, near, 1 << far)
    else:
        s.ends[train] = 1 << far
    if near == far and s.unplayed[near]:
        s.doubles[s.double_count] = near
        s.double_count += 1
        s.doubles_on[train] |= 1 << near
        s.double_train[near], s.toes[near] = train, 0
        s.needs[near] = 1 if s.rules.chicken_foot_off else TOES
    if s.double_count:
        _close_answered_and_dead_doubles(s)


@jitted
def _close_answered_and_dead_doubles(s: State) -> None:
    still_open = 0
    for index in range(s.double_count):
        number = s.doubles[index]
        s.needs[number] = min(s.needs[number], s.unplayed[number])
        if s.needs[number]:
            s.doubles[still_open] = number
            still_open += 1
        else:
            train, toes = s.double_train[number], s.toes[number] + 0
            s.doubles_on[train] &= ~(1 << number)
            if toes:
                _replace_end(s, train, number, toes)
    s.double_count = still_open


@jitted
def _replace_end(s: State, train: int, number: int, new_ends: int) -> None:
    if s.rules.chicken_foot_off:
        s.ends[train] = new_ends
        return
    s.tips[train, number] -= 1
    s.ends[train] = s.ends[train] & ~((s.tips[train, number] == 0) << number) | new_ends
    while new_ends:
        s.tips[train, lowest(new_ends)] += 1
        new_ends &= new_ends - 1


@jitted
def _go_on(s: State, is_owed: bool, bound_to: int, just_played: int) -> None:
    s.is_owed, s.has_drawn, s.bound_to, s.just_played = is_owed, False, bound_to, just_played


@jitted
def _end_turn(s: State) -> None:
    s.turn_number += 1
    s.is_opening &= s.turn_number < s.players
    if s.someone_is_out and not s.is_opening:
        s.is_over = True
        return
    bound_to = NONE
    if s.double_count and s.rules.open_doubles_optional:
        for index in range(s.double_count):
            number = s.doubles[index]
            s.needs[number] = s.doubles_on[s.double_train[number]] = 0
        s.double_count = 0
    elif s.double_count and not s.is_opening:
        bound_to = s.doubles[s.double_count - 1 if s.rules.open_doubles_newest_first else 0]
    s.seat = s.seat + 1 if s.seat + 1 < s.players else 0
    _go_on(s, True, bound_to, NONE)

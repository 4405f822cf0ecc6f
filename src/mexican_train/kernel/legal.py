"""What the player on turn may do, and when nobody can do anything."""

from .bits import count, lowest
from .codes import DRAW, MEXICAN, NONE, PASS, TRAINS
from .compiling import jitted
from .state import State


@jitted
def list_plays(s: State) -> int:
    """Puts the legal plays in `s.moves`, and counts them."""
    double = double_to_answer(s)
    trains = open_trains(s, double)
    must_be_stuck = double == NONE and not (s.rules.mexican_start_any_time or s.started >> MEXICAN)
    plays = 0
    can_play_at_home = False
    held = 1 << (s.drawn >> 5) | 1 << (s.drawn & 31) if s.has_drawn else s.held[s.seat]
    s.work += count(trains)
    trains &= _trains_showing(s, held)
    while trains:
        train = lowest(trains)  # So the Mexican train comes after the player's own.
        trains &= trains - 1
        if train == MEXICAN and must_be_stuck and can_play_at_home:
            break
        numbers = open_numbers(s, train, double) & held
        while numbers:
            near = lowest(numbers)
            numbers &= numbers - 1
            fars = _tiles_for(s, train, near)
            while fars:
                s.moves[plays] = train << 10 | near << 5 | lowest(fars)
                fars &= fars - 1
                plays += 1
                can_play_at_home |= train == s.seat
    s.work += 2 * plays
    return plays


@jitted
def move_without_a_tile(s: State, plays: int) -> int:
    """The draw or the pass that is legal beside that many plays, or NONE."""
    if not s.is_owed:
        return PASS
    if s.has_drawn and (plays or s.rules.draws_one):
        return NONE if plays and s.rules.must_play_drawn else PASS
    if plays:
        return NONE
    return DRAW if s.boneyard_size else PASS


@jitted
def list_moves(s: State) -> int:
    """Puts every legal move in `s.moves`, and counts them."""
    plays = list_plays(s)
    other = move_without_a_tile(s, plays)
    s.moves[plays] = other
    return plays + (other != NONE)


@jitted
def double_to_answer(s: State) -> int:
    """The double that is the only place to play, or NONE."""
    if s.bound_to != NONE or not s.double_count:
        return s.bound_to
    if s.is_opening:
        # A train has one at most: while it is open, there is nowhere to lay another.
        return lowest(s.doubles_on[s.seat]) if s.doubles_on[s.seat] else NONE
    if (
        not s.rules.second_tile_anywhere
        and _own_double_is_open(s)
        and not (s.rules.second_tile_answer_unless_drawn and s.has_drawn)
    ):
        return s.just_played
    return NONE


@jitted
def open_trains(s: State, double: int) -> int:
    """The trains that a player may add to who has no play on their own."""
    if double != NONE:
        return 1 << int(s.double_train[double])
    own = 1 << s.seat
    if s.is_opening or (s.rules.own_train_first and not s.started & own):
        return own
    return own | 1 << MEXICAN | ((1 << s.players) - 1 if s.rules.trains_public else s.marked)


@jitted
def open_numbers(s: State, train: int, double: int) -> int:
    """The numbers that may be played on, on one of the open trains."""
    if double != NONE:
        return 1 << double
    stays_home = (
        s.has_drawn
        and s.rules.drawn_tile_own_train
        and not (s.rules.second_tile_answer_unless_drawn and _own_double_is_open(s))
    )
    return int(s.doubles_on[train] if stays_home and train != s.seat else s.ends[train])


@jitted
def tiles_needed(s: State, train: int, number: int) -> int:
    """How many tiles with its number a player must hold to play there."""
    if s.rules.chicken_foot_together and s.boneyard_size and s.doubles_on[train] >> number & 1:
        return int(s.needs[number])
    return 1


@jitted
def playable_numbers(s: State) -> tuple[int, int]:
    """The numbers that any one tile could be played on: on the player's own train, and on the others."""
    at_home = elsewhere = 0
    double = double_to_answer(s)
    trains = open_trains(s, double)
    while trains:
        train = lowest(trains)
        trains &= trains - 1
        numbers = open_numbers(s, train, double)
        while numbers:
            number = lowest(numbers)
            numbers &= numbers - 1
            if tiles_needed(s, train, number) == 1:
                at_home |= (train == s.seat) << number
                elsewhere |= (train != s.seat) << number
    return at_home, elsewhere


@jitted
def is_blocked(s: State) -> bool:
    if s.boneyard_size:
        return False
    every_end, first_ends = s.ends[MEXICAN], 1 << s.engine
    for train in range(s.players):
        every_end |= s.ends[train]
    if not s.rules.open_doubles_optional:
        for index in range(s.double_count):
            first_ends |= 1 << s.doubles[index]
    for seat in range(s.players):
        must_start = s.rules.own_train_first and not s.started >> seat & 1
        if s.held[seat] & (first_ends if must_start else every_end):
            return False
    return True


@jitted
def _trains_showing(s: State, numbers: int) -> int:
    """Only for speed: it has no branch to mispredict, and most trains then need no closer look."""
    trains = 0
    for train in range(TRAINS):
        trains |= (s.ends[train] & numbers != 0) << train
    return trains


@jitted
def _own_double_is_open(s: State) -> bool:
    return s.just_played != NONE and s.needs[s.just_played] > 0


@jitted
def _tiles_for(s: State, train: int, number: int) -> int:
    """The far numbers of the tiles that may go there."""
    fars = s.hands[s.seat, number] + 0
    if s.rules.chicken_foot_together and count(fars) < tiles_needed(s, train, number):
        return 0
    if s.has_drawn:
        one, other = s.drawn >> 5, s.drawn & 31
        return (one == number) << other | (other == number) << one
    return int(fars)

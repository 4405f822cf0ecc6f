"""A game that a learner plays from seat 0, and what it observes: `env/encoding.py` again, in Numba."""

from ..kernel.bits import lowest
from ..kernel.codes import DRAW, MEXICAN, NONE, NUMBERS, PASS, SEATS, TILES, TRAINS
from ..kernel.compiling import jitted
from ..kernel.effects import TOES
from ..kernel.layout import Array, array
from ..kernel.legal import double_to_answer, playable_numbers
from ..kernel.state import State, parts

LEARNER = 0
POINTS = 1000  # Totals are observed in thousands, to keep them near the other values.
_MOST_ACTIONS = 2 + TRAINS * NUMBERS * NUMBERS


class Episode:
    """What a game has beside its round's position."""

    seed: int
    games_dealt: int
    round: int

    reward: float  # Earned, and not yet handed over.
    totals: Array = array("i8", SEATS)  # Before this round, as a view has them.
    rounds_without_points: Array = array("i1", SEATS)  # This and the next break ties.
    least_points: Array = array("i4", SEATS)

    on_table: Array = array("i1", TILES)
    lacked: Array = array("i4", SEATS)  # Numbers, by the seat's latest draw or pass.
    allowed: Array = array("i8", _MOST_ACTIONS // 64 + 1)  # Actions.


@jitted
def action_of(s: State, move: int) -> int:
    if move < 0:
        return int(move == PASS)
    train, near, far = parts(move)
    return 2 + (min(train, s.players) * (s.highest + 1) + near) * (s.highest + 1) + far


@jitted
def move_of(s: State, action: int) -> int:
    if action < 2:
        return PASS if action else DRAW
    numbers = s.highest + 1
    train, tile = (action - 2) // numbers**2, (action - 2) % numbers**2
    return (MEXICAN if train == s.players else train) << 10 | tile // numbers << 5 | tile % numbers


@jitted
def note_deal(s: State, e: Episode) -> None:
    for tile in range(TILES):
        e.on_table[tile] = 0
    e.on_table[_index(s.engine, s.engine)] = 1
    for seat in range(SEATS):
        e.lacked[seat] = 0


@jitted
def note_move(s: State, e: Episode, move: int) -> None:
    """Keeps what the move, which is about to be made, shows to the table."""
    if move >= 0:
        _, near, far = parts(move)
        e.on_table[_index(near, far)] = 1
    elif move == DRAW or (s.is_owed and not s.has_drawn):
        at_home, elsewhere = playable_numbers(s)
        lacked = at_home | elsewhere
        if s.has_drawn:
            # A drawn tile may have more places open to it than the rest of the hand had.
            s.has_drawn = False
            at_home, elsewhere = playable_numbers(s)
            lacked &= at_home | elsewhere
            s.has_drawn = True
        if lacked:
            e.lacked[s.seat] = lacked


@jitted
def observe(s: State, e: Episode, round_count: int, out: Array) -> None:
    players, numbers, tiles = s.players, s.highest + 1, _index(s.highest, s.highest) + 1
    for at in range(len(out)):
        out[at] = 0
    for high in range(numbers):
        _raise(out, _index(high, 0), s.hands[LEARNER, high] & (2 << high) - 1)
    if s.has_drawn and s.seat == LEARNER and not s.is_over:
        out[tiles + _index(s.drawn >> 5, s.drawn & 31)] = 1
    on_table = out[2 * tiles :]
    for tile in range(tiles):
        on_table[tile] = e.on_table[tile]

    ends = 3 * tiles
    needs = ends + (players + 1) * numbers
    lacked = needs + (players + 1) * numbers
    engine = lacked + players * numbers
    started = engine + 2 * numbers
    seats = started + players + 1
    _raise(out, ends + players * numbers, s.ends[MEXICAN])
    out[started + players] = s.started >> MEXICAN & 1
    for index in range(s.double_count):
        number = s.doubles[index]
        out[needs + min(s.double_train[number], players) * numbers + number] = s.needs[number] / TOES
    out[engine + s.engine] = 1
    binding = NONE if s.is_over else double_to_answer(s)
    if binding != NONE:
        out[engine + numbers + binding] = 1
    for seat in range(players):
        _raise(out, ends + seat * numbers, s.ends[seat])
        _raise(out, lacked + seat * numbers, e.lacked[seat] + 0)
        out[started + seat] = s.started >> seat & 1
        out[seats + seat] = s.marked >> seat & 1
        out[seats + players + seat] = seat == s.seat
        out[seats + 2 * players + seat] = s.hand_sizes[seat] / tiles
        out[seats + 3 * players + seat] = min(max(e.totals[seat] / POINTS, -1.0), 1.0)
    last = seats + 4 * players
    out[last] = s.boneyard_size / tiles
    out[last + 1] = (round_count - e.round - 1) / max(numbers, s.engine_count)
    out[last + 2], out[last + 3] = s.is_opening, s.is_owed


@jitted
def _raise(out: Array, start: int, flags: int) -> None:
    while flags:
        out[start + lowest(flags)] = 1
        flags &= flags - 1


@jitted
def _index(one: int, other: int) -> int:
    high = max(one, other)
    return (high * (high + 1) >> 1) + min(one, other)

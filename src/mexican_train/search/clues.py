"""What a rival's choices suggest about a tile that they might have held, and did not play."""

from typing import Any

from ..kernel.codes import MEXICAN, PASS, SEATS, TILES
from ..kernel.compiling import jitted
from ..kernel.layout import Array, array, floats
from ..kernel.state import State, parts

CLUES = floats(
    "pips high is_double fits_home_now",
    "hand_smallness choices_since was_dealt numbers_lacked opens_with_chains",
    # How often it could have been played when they did something else.
    "stopped kept_drawn left_at_home heavier_at_home double_at_home spare heavier_spare",
    "left_marker_on left_home heavier_away lighter_away double_away heavier_answer",
    # Whether their own train would have been better with it.
    "met_train meets_train_twice outweighs_tail tail_pips tail_tiles",
    # How the tiles that they have played bore out such clues. So a player with other habits is trusted less.
    "tiles_shown worst_surprise all_surprises",
)
_MOST = 2 * TILES  # A choice is a play, or a pass after a play or a draw.
_IS_MARKED, _IS_ANSWER, _HAS_DRAWN = 1, 2, 4


class Choices:
    """By seat, oldest first."""

    counts: Array = array("i8", SEATS)
    moves: Array = array("i2", SEATS, _MOST)
    circumstances: Array = array("i1", SEATS, _MOST)
    # The numbers that could have been played on.
    at_home: Array = array("i4", SEATS, _MOST)
    elsewhere: Array = array("i4", SEATS, _MOST)

    tiles_shown: Array = array("i8", SEATS)
    worst_surprise: Array = array("f8", SEATS)
    all_surprises: Array = array("f8", SEATS)


@jitted
def forget_choices(c: Choices) -> None:
    for seat in range(SEATS):
        c.counts[seat] = c.tiles_shown[seat] = c.worst_surprise[seat] = c.all_surprises[seat] = 0


@jitted
def note_choice(s: State, c: Choices, move: int, at_home: int, elsewhere: int) -> None:
    seat, index = s.seat, c.counts[s.seat]
    if parts(move)[0] == seat and not (s.rules.mexican_start_any_time or s.started >> MEXICAN):
        elsewhere &= ~(1 << s.engine)
    c.moves[seat, index], c.at_home[seat, index], c.elsewhere[seat, index] = move, at_home, elsewhere
    c.circumstances[seat, index] = (
        _IS_MARKED * (s.marked >> seat & 1) | _IS_ANSWER * (s.bound_to >= 0) | _HAS_DRAWN * s.has_drawn
    )
    c.counts[seat] += 1


@jitted
def note_surprise(c: Choices, seat: int, surprise: float) -> None:
    """The seat has played a tile from its hand that was judged so unlikely, in logarithms."""
    c.tiles_shown[seat] += 1
    c.worst_surprise[seat] = max(c.worst_surprise[seat], surprise)
    c.all_surprises[seat] += surprise


@jitted
def find_clues(s: State, c: Choices, t: Any, seat: int, since: int, tile: int) -> None:
    """For a tile that the seat has held since that many of its choices."""
    _, high, low = parts(tile)
    t.pips, t.high, t.is_double = (high + low) / s.highest, high / s.highest, high == low
    t.fits_home_now = s.ends[seat] & (1 << high | 1 << low) != 0
    t.hand_smallness = 1 / s.hand_sizes[seat]
    t.choices_since = min(c.counts[seat] - since, 20)
    t.opens_with_chains = s.rules.opening_chain
    t.tiles_shown = min(c.tiles_shown[seat], 20)
    t.worst_surprise = min(c.worst_surprise[seat], 4)
    t.all_surprises = min(max(c.all_surprises[seat], -8), 8)
    _count_chances(c, t, seat, since, high, low)
    _measure_tail(s, c, t, seat, since, high, low)


@jitted
def _count_chances(c: Choices, t: Any, seat: int, since: int, high: int, low: int) -> None:
    t.stopped = t.kept_drawn = t.left_at_home = t.heavier_at_home = t.spare = t.heavier_spare = 0
    t.left_marker_on = t.left_home = t.heavier_away = t.lighter_away = t.heavier_answer = 0
    numbers = 1 << high | 1 << low
    for index in range(since, c.counts[seat]):
        fit_home, fit_away = c.at_home[seat, index] & numbers != 0, c.elsewhere[seat, index] & numbers != 0
        if not (fit_home or fit_away):
            continue
        move, circumstances = c.moves[seat, index] + 0, c.circumstances[seat, index]
        train, near, far = parts(move)
        is_heavier = (high + low, high) > (near + far, max(near, far))
        is_marked = circumstances & _IS_MARKED != 0
        if move == PASS and circumstances & _HAS_DRAWN:
            t.kept_drawn = 1
        elif move == PASS:
            t.stopped = 1
        elif train == seat:
            t.left_at_home = _more(t.left_at_home, fit_home)
            t.heavier_at_home = _more(t.heavier_at_home, fit_home and is_heavier)
            t.spare = _more(t.spare, fit_away and not is_marked)
            t.heavier_spare = _more(t.heavier_spare, fit_away and is_heavier)
        else:
            t.left_marker_on = _more(t.left_marker_on, fit_home and is_marked)
            t.left_home = _more(t.left_home, fit_home and not is_marked)
            t.heavier_away = _more(t.heavier_away, fit_away and is_heavier)
            t.lighter_away = _more(t.lighter_away, fit_away and not is_heavier)
            t.heavier_answer = _more(t.heavier_answer, is_heavier and circumstances & _IS_ANSWER != 0)
    t.double_at_home = t.is_double * t.left_at_home
    t.double_away = t.is_double * (t.heavier_away + t.lighter_away)


@jitted
def _more(times: float, has_happened: bool) -> float:
    """Each time counts half as much as the time before."""
    return times / 2 + 1 if has_happened else times


@jitted
def _measure_tail(s: State, c: Choices, t: Any, seat: int, since: int, high: int, low: int) -> None:
    """The tail is what they have laid at home since the tile last fitted there."""
    numbers = 1 << high | 1 << low
    met = pips = tiles = 0
    for index in range(since, c.counts[seat]):
        move = c.moves[seat, index] + 0
        train, near, far = parts(move)
        if move != PASS and train == seat:
            if numbers >> near & 1:
                met, pips, tiles = met | 1 << near, 0, 0
            pips, tiles = pips + near + far, tiles + 1
    t.met_train, t.meets_train_twice = met != 0, met == numbers
    t.outweighs_tail = met != 0 and high + low > pips
    t.tail_pips = min(pips / s.highest, 5) if met else 5
    t.tail_tiles = 1 / tiles if met else 0

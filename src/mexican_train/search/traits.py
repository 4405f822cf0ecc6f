"""What the expert notices about a choice at a glance, from its own hand and the board alone.

Counts have a ceiling, so that an outsize hand is nothing strange to a network.
"""

from typing import Any

from ..kernel.bits import count, lowest
from ..kernel.codes import DRAW, MEXICAN, NONE, PASS, SEATS
from ..kernel.compiling import jitted
from ..kernel.layout import floats
from ..kernel.legal import double_to_answer
from ..kernel.round import give, take, tile_score
from ..kernel.state import State, parts
from .plans import next_planned_play

# As things will stand after the choice. The leader is the rival with the fewest tiles.
PROSPECTS = floats(
    "leader_smallness rivals_tiles fewness_of_rivals boneyard_is_low mexican_is_started",
    "next_is_stuck leader_is_stuck leader_goes_out mexican_lacked",
    "smallness tiles hand_pips has_marker numbers pairs doubles backed_doubles held_unseen home_unseen",
    "open_numbers fits fits_home fits_mexican fits_soon double_fits double_fits_home could_go_out",
    "must_answer leaves_double double_unseen holds_answer fits_elsewhere",
    "planned two_are_planned plan_goes_out share_outside_plan",
)
TRAITS = floats(
    *PROSPECTS.names,
    "pips far near_unseen far_unseen holds_near holds_far holds_near_double at_home answers double_is_home",
    "follows_plan breaks_plan spends_plans_end owner_smallness owner_lacks_near owner_holds_far",
)


@jitted
def describe_play(s: State, t: Any, play: int) -> None:
    seat = s.seat
    train, near, far = parts(play)
    follows_plan = play == next_planned_play(s, seat)
    take(s, seat, near, far)
    held, share = s.held[seat], 1 / s.highest
    far_unseen = _unseen(s, seat, far) - 1
    t.pips, t.far = tile_score(s, near, far) * share, far * share
    t.near_unseen, t.far_unseen = (_unseen(s, seat, near) - 1) * share, far_unseen * share
    t.holds_near, t.holds_far = held >> near & 1, held >> far & 1
    t.holds_near_double = s.hands[seat, near] >> near & 1
    t.at_home, t.answers, t.must_answer = train == seat, s.doubles_on[train] >> near & 1, near == far

    double = _double_left_open(s, train, near, far)
    t.double_is_home = double != NONE and (train if near == far == double else s.double_train[double]) == seat

    is_rivals = (train != seat) & (train != MEXICAN)
    owner = train if is_rivals else seat
    owners_tiles, owner_lacks = max(s.hand_sizes[owner], 1), s.lacks[owner]
    owners_fars = far_unseen * owners_tiles / _unseen_count(s, seat) * (~owner_lacks >> far & 1)
    t.owner_smallness, t.owner_lacks_near = is_rivals / owners_tiles, is_rivals & owner_lacks >> near
    t.owner_holds_far = is_rivals * (1 - _chance_of_none(owners_fars))

    planned = _describe_plan(s, t, play, follows_plan)
    ends, marked = s.ends[train], s.marked
    s.ends[train], s.marked = 1 << far, marked & ~((train == seat) << seat)
    _describe_prospects(s, t, seat, s.hand_sizes[seat] - 1, planned, double)
    s.ends[train], s.marked = ends, marked
    give(s, seat, play)


@jitted
def describe_chain(s: State, t: Any, seat: int) -> None:
    """The seat has just laid it. Only the `PROSPECTS` are filled in."""
    next_planned_play(s, seat)
    double = lowest(s.doubles_on[seat]) if s.doubles_on[seat] else NONE
    t.must_answer = double != NONE
    _describe_prospects(s, t, seat, s.hand_sizes[seat], s.plan_sizes[seat], double)


@jitted
def note_lack(s: State, move: int) -> None:
    """Comes before the move. What a player lacked before their last two draws no longer counts."""
    seat = s.seat
    if move == PASS and not s.is_owed:
        s.lacks[seat] = s.last_lacked[seat] = s.ends[seat]
    elif move == DRAW:
        double = double_to_answer(s)
        lacked = 1 << double if double != NONE else s.ends[seat] | _shared_ends(s) * (not s.is_opening)
        s.lacks[seat], s.last_lacked[seat] = lacked | s.last_lacked[seat], lacked


@jitted
def _double_left_open(s: State, train: int, near: int, far: int) -> int:
    """The oldest that is open after the play, or NONE."""
    for index in range(s.double_count):
        number = s.doubles[index]
        if number != near or s.double_train[number] != train or s.needs[number] > 1:
            return int(number)
    return near if near == far and s.unplayed[near] > 1 else NONE


@jitted
def _describe_plan(s: State, t: Any, play: int, follows_plan: bool) -> int:
    """Gives the length of the plan after the play. Off the plan it is a guess, to spare a search."""
    seat = s.seat
    train, near, far = parts(play)
    size, plans_end = s.plan_sizes[seat], s.plans[seat, 0]
    breaks_plan = (train != seat) & s.planned[seat, near] >> far
    t.follows_plan, t.breaks_plan = follows_plan, breaks_plan * min(size, 5)
    t.spends_plans_end = (train != seat) & (size > 0) & ((plans_end == near) | (plans_end == far))
    if train == seat:
        return int(size - 1 if follows_plan else _short_run(s, seat, far))
    if breaks_plan and near != far:
        for step in range(size):
            if 1 << s.plans[seat, step] | 1 << s.plans[seat, step + 1] == 1 << near | 1 << far:
                return int(size - 1 - step)
    return int(size - breaks_plan)


@jitted
def _short_run(s: State, seat: int, end: int) -> int:
    """The tiles that could be laid from that end: its double, and two more at most."""
    partners, onward = s.hands[seat, end] & ~(1 << end), 0
    run = (s.hands[seat, end] >> end & 1) + (partners != 0)
    while partners:
        onward |= s.hands[seat, lowest(partners)]
        partners &= partners - 1
    return int(run + (onward & ~(1 << end) != 0))


@jitted
def _describe_prospects(s: State, t: Any, seat: int, size: int, planned: int, double: int) -> None:
    held, home, shared = s.held[seat], s.ends[seat], _shared_ends(s)
    open_ends, bound = home | shared, 0 if double == NONE else 1 << double
    share, unseen_share, smallness = 1 / s.highest, 1 / _unseen_count(s, seat), 1 / (size + 1)

    pairs = doubles = pips = held_unseen = 0
    numbers = held
    while numbers:
        number = lowest(numbers)
        numbers &= numbers - 1
        partners = s.hands[seat, number] + 0
        pairs |= (count(partners) > 1) << number
        doubles |= partners & 1 << number
        pips += number * (count(partners) + (partners >> number & 1))
        held_unseen += s.unplayed[number] - count(partners)

    t.smallness, t.tiles, t.hand_pips = smallness, min(size, 16), min(pips * share, 20)
    t.has_marker, t.numbers, t.pairs = s.marked >> seat & 1, count(held), count(pairs)
    t.doubles, t.backed_doubles = min(count(doubles), 4), min(count(doubles & pairs), 4)
    t.held_unseen, t.home_unseen = min(held_unseen * unseen_share, 2), _unseen(s, seat, lowest(home)) * share

    t.open_numbers, t.fits = min(count(open_ends), 6), min(count(held & open_ends), 5)
    t.fits_home, t.fits_mexican = held & home != 0, held & s.ends[MEXICAN] != 0
    t.double_fits, t.double_fits_home = doubles & open_ends != 0, doubles & home != 0
    t.could_go_out = (size == 1) & (held & open_ends != 0)

    t.leaves_double, t.holds_answer = bound != 0, held & bound != 0
    t.double_unseen = 1 / (1 + _unseen(s, seat, double)) if bound else 0
    t.fits_elsewhere = (bound != 0) & (held & open_ends & ~bound != 0)

    t.planned, t.two_are_planned, t.plan_goes_out = min(planned, 12), planned > 1, planned == size
    t.share_outside_plan = (size - planned) * smallness
    _describe_rivals(s, t, seat, shared, bound, unseen_share)


@jitted
def _describe_rivals(s: State, t: Any, seat: int, shared: int, bound: int, unseen_share: float) -> None:
    follower = leader = rival = _next(s, seat)
    tiles = opening_soon = lack_mexican = 0
    while rival != seat:
        leader = rival if s.hand_sizes[rival] < s.hand_sizes[leader] else leader
        tiles += s.hand_sizes[rival]
        opening_soon |= s.ends[rival] & s.lacks[rival] * (~s.marked >> rival & 1)
        lack_mexican += s.ends[MEXICAN] & s.lacks[rival] != 0
        rival = _next(s, rival)

    followers_ends = (bound or shared | s.ends[follower]) & ~s.lacks[follower]
    leaders_ends = (bound or shared | s.ends[leader]) & ~s.lacks[leader]
    for_follower = for_leader = 0
    numbers = followers_ends | leaders_ends
    while numbers:
        number = lowest(numbers)
        numbers &= numbers - 1
        for_follower += _unseen(s, seat, number) * (followers_ends >> number & 1)
        for_leader += _unseen(s, seat, number) * (leaders_ends >> number & 1)

    fewness, leader_is_stuck = (
        1 / (s.players - 1),
        _chance_of_none(for_leader * s.hand_sizes[leader] * unseen_share),
    )
    t.next_is_stuck = _chance_of_none(for_follower * s.hand_sizes[follower] * unseen_share)
    t.leader_is_stuck, t.leader_goes_out = (
        leader_is_stuck,
        (1 - leader_is_stuck) * (s.hand_sizes[leader] == 1),
    )
    t.leader_smallness = 1 / max(s.hand_sizes[leader], 1)
    t.fewness_of_rivals, t.rivals_tiles = fewness, min(tiles * fewness, 16)
    t.fits_soon, t.mexican_lacked = min(count(s.held[seat] & opening_soon), 3), lack_mexican * fewness
    t.boneyard_is_low, t.mexican_is_started = s.boneyard_size < s.players, s.started >> MEXICAN & 1


@jitted
def _shared_ends(s: State) -> int:
    """The ends of the Mexican train, and of the trains that are open to all."""
    ends, marked = s.ends[MEXICAN], (1 << s.players) - 1 if s.rules.trains_public else s.marked
    for seat in range(SEATS):
        ends |= s.ends[seat] * (marked >> seat & 1)
    return int(ends)


@jitted
def _unseen_count(s: State, seat: int) -> int:
    tiles = s.boneyard_size - s.hand_sizes[seat]
    for each in range(SEATS):
        tiles += s.hand_sizes[each]
    return int(max(tiles, 1))


@jitted
def _unseen(s: State, seat: int, number: int) -> int:
    return int(s.unplayed[number] - count(s.hands[seat, number]))


@jitted
def _chance_of_none(expected: float) -> float:
    """Near enough to exp(-expected), and quicker."""
    return 1 / (1 + expected * (1 + expected))


@jitted
def _next(s: State, seat: int) -> int:
    return seat + 1 if seat + 1 < s.players else 0

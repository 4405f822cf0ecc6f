"""How the expert plays its own hand in a rollout: at a glance, from that hand and the board alone."""

from typing import Any

from ..kernel.bits import count
from ..kernel.codes import MEXICAN
from ..kernel.compiling import jitted
from ..kernel.legal import list_plays, move_without_a_tile
from ..kernel.round import give, take, tile_score
from ..kernel.state import State, parts
from .plans import next_planned_play
from .yardsticks import planners_play


@jitted
def instinctive_move(s: State, weights: Any) -> int:
    plays = list_plays(s)
    if plays < 2:
        return int(s.moves[0]) if plays else move_without_a_tile(s, plays)
    if s.is_opening and s.rules.opening_chain:
        return planners_play(s, plays)
    s.work += plays * s.players
    best, best_worth = 0, -1e9
    for index in range(plays):
        its_worth = worth(s, weights, s.moves[index])
        if its_worth > best_worth:
            best, best_worth = s.moves[index], its_worth
    return best


@jitted
def worth(s: State, w: Any, play: int) -> float:
    """A weighted sum of the play's traits. What is said of the hand is said of it after the play."""
    seat = s.seat
    train, near, far = parts(play)
    follows_plan = play == next_planned_play(s, seat)
    take(s, seat, near, far)
    held, size = s.held[seat], s.hand_sizes[seat]
    fewest, rivals_ends = _rivals(s, train, far)
    danger, smallness = 1 / max(fewest, 1), 1 / size
    at_home, has_marker, can_follow = train == seat, s.marked >> seat & 1, held >> far & 1
    home_ends = 1 << far if at_home else s.ends[seat]
    mexican_ends = 1 << far if train == MEXICAN else s.ends[MEXICAN]
    open_ends = home_ends | mexican_ends | rivals_ends
    plan_size = plan_left = s.plan_sizes[seat]

    pips = tile_score(s, near, far)
    total = pips * (w.pips + w.pips_near_the_end * danger + w.pips_in_a_small_hand * smallness)
    total += w.near_unplayed * s.unplayed[near] + w.far_unplayed * s.unplayed[far]
    total += w.still_holds_near * (held >> near & 1)
    total += w.still_holds_its_double * (s.hands[seat, near] >> near & 1)
    if near == far:
        total += w.double + w.double_it_can_answer * can_follow + w.double_at_home * at_home
        total += w.double_goes_out * (size == 2 and held & open_ends != 0)
    if at_home:
        total += w.at_home + w.at_home_near_the_end * danger + w.takes_marker_off * has_marker
        total += w.answers_at_home * (s.doubles_on[seat] >> near & 1)
        total += w.follows_plan * follows_plan * min(plan_size, 5)
        plan_left = plan_size - 1 if follows_plan else can_follow
    else:
        total += w.on_mexican * (train == MEXICAN) + w.can_follow_away * can_follow
        total += w.spends_plans_last_number * (plan_size > 0 and s.plans[seat, 0] in (near, far))
        total += w.spends_last_fit_for_home * (home_ends >> near & 1 and not held & home_ends)
        if s.planned[seat, near] >> far & 1:
            total += w.breaks_plan * min(plan_size, 5)
            plan_left = _plan_left_without(s, near, far)
    if at_home or not has_marker:  # So nobody else can change the train's end.
        total += w.keeps_a_fit_for_home * (held & home_ends != 0)
        total += w.keeps_one_in_plan * (plan_left > 0) + w.keeps_two_in_plan * (plan_left > 1)
        total += w.plan_goes_out * (0 < plan_left == size - 1)
    total += w.share_outside_plan * (size - 1 - plan_left) * smallness
    total += w.open_numbers * count(open_ends) + w.open_numbers_held * count(held & open_ends)
    total += smallness * w.fits_somewhere * (held & open_ends != 0)
    total += smallness * (w.fits_home * (held & home_ends != 0) + w.fits_mexican * (held & mexican_ends != 0))
    give(s, seat, play)
    return float(total)


@jitted
def _rivals(s: State, train: int, far: int) -> tuple[int, int]:
    """The fewest tiles that a rival holds, and the ends of their open trains after a play."""
    fewest, ends = 99, 0
    for rival in range(s.players):
        if rival != s.seat:
            fewest = min(fewest, s.hand_sizes[rival])
            if rival == train:
                ends |= 1 << far
            elif s.marked >> rival & 1 or s.rules.trains_public:
                ends |= s.ends[rival]
    return fewest, ends


@jitted
def _plan_left_without(s: State, near: int, far: int) -> int:
    plan_size = s.plan_sizes[s.seat]
    if near != far:
        for step in range(plan_size):
            if 1 << s.plans[s.seat, step] | 1 << s.plans[s.seat, step + 1] == 1 << near | 1 << far:
                return int(plan_size - 1 - step)
    return int(plan_size - 1)

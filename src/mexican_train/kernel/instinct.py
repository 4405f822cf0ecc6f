"""How the expert plays its own hand in a rollout: at a glance, from that hand and the board alone."""

from .bits import count, lowest
from .compiling import jitted
from .legal import list_plays, move_without_a_tile
from .plans import next_planned_play
from .round import give, take
from .state import MEXICAN, MOST_FEATURES, State, parts
from .yardsticks import planners_play


@jitted
def instinctive_move(s: State) -> int:
    plays = list_plays(s)
    if plays < 2:
        return int(s.moves[0]) if plays else move_without_a_tile(s, plays)
    if (s.is_opening and s.opening_chains) or s.weights[0] == 0:
        return planners_play(s, plays)
    best, best_worth = 0, -1e9
    for index in range(plays):
        describe(s, s.moves[index])
        worth = 0.0
        for feature in range(MOST_FEATURES):
            worth += s.weights[feature] * s.features[feature]
        if worth > best_worth:
            best, best_worth = s.moves[index], worth
    return best


@jitted
def describe(s: State, play: int) -> None:
    seat = s.seat
    train, near, far = parts(play)
    is_next = play == next_planned_play(s, seat)
    plan_size = s.plan_sizes[seat]
    in_plan = s.planned[seat, near] >> far & 1
    take(s, seat, near, far)
    held = s.held[seat]
    own, marker, double = train == seat, s.marked >> seat & 1, near == far
    fewest, elsewhere = 99, 0
    for other in range(s.players):
        if other != seat:
            fewest = min(fewest, s.hand_sizes[other])
            if other != train and (s.marked >> other & 1 or s.trains_are_public):
                elsewhere |= s.ends[other]
    mexican = 1 << far if train == MEXICAN else s.ends[MEXICAN]
    home = 1 << far if own else s.ends[seat]
    if not own and train != MEXICAN:
        elsewhere |= 1 << far
    reach = home | mexican | elsewhere
    follows = held >> far & 1
    spare_follows = s.hands[seat, far] & ~s.planned[seat, far] != 0
    can_go_on = follows if s.must_answer_own else held & reach != 0
    playable = held & reach
    second = 0
    while playable:
        second |= s.hands[seat, lowest(playable)]
        playable &= playable - 1
    size = s.hand_sizes[seat]
    danger = 1 / max(fewest, 1)
    f = s.features
    f[0] = (near + far) or s.double_blank
    f[1] = f[0] * danger
    f[2] = f[0] / size
    f[3] = own
    f[4] = own and marker
    f[5] = own and follows
    f[6] = own and marker and follows
    f[7] = not own and follows
    f[8] = is_next
    f[9] = is_next * min(plan_size, 5)
    f[10] = (own and not is_next) * min(plan_size, 5)
    f[11] = in_plan and not own
    f[12] = (in_plan and not own) * min(plan_size, 5)
    f[13] = double
    f[14] = double and can_go_on
    f[15] = double and follows
    f[16] = double and own
    f[17] = double and size == 2 and can_go_on
    f[18] = held >> near & 1
    f[19] = s.hands[seat, far] >> far & 1
    f[20] = s.hands[seat, near] >> near & 1
    f[21] = train == MEXICAN
    f[22] = train == MEXICAN and follows
    f[23] = s.unplayed[far]
    f[24] = s.unplayed[near]
    f[25] = count(held & reach)
    f[26] = held & reach != 0
    f[27] = (held & reach != 0) / size
    f[28] = (held & home != 0) / size
    f[29] = (held & mexican != 0) / size
    f[30] = count(held & ~(reach | second))
    f[31] = count(held)
    f[32] = not own and spare_follows
    f[33] = own * marker * min(plan_size, 5)
    f[34] = own * danger
    f[35] = (not own and train != MEXICAN) / max(s.hand_sizes[min(train, 13)], 1)
    f[36] = double * danger
    f[37] = (double and can_go_on) * danger
    f[38] = (double and not can_go_on) * (1 - marker)
    f[39] = own / size
    f[40] = (held & home != 0) and (own or not marker)
    f[41] = (in_plan and not own) * marker
    f[42] = count(reach)
    f[43] = train == MEXICAN and not s.started >> MEXICAN
    f[44] = not own and s.ends[seat] >> near & 1 and held & home == 0
    f[45] = (not own and plan_size > 0 and s.plans[seat, 0] == near) or (
        not own and plan_size > 0 and s.plans[seat, 0] == far
    )
    f[46] = double * s.unplayed[near]
    f[47] = (not own) * follows * danger
    give(s, seat, play)

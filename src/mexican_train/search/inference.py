"""What the moves so far say about the hidden tiles, and deals that are in keeping with it.

Each tile in a rival's hand is a slot, with a likelihood for every tile that it might be. A draw rules tiles
out for the slots held at the time, and adds a slot about which nothing is known.
"""

from ..kernel.chance import SPAN, below, shuffle
from ..kernel.codes import DRAW, MEXICAN, NONE, PASS, TILES
from ..kernel.compiling import jitted
from ..kernel.effects import change_board
from ..kernel.layout import Array, array
from ..kernel.legal import playable_numbers
from ..kernel.round import empty_hand, give
from ..kernel.state import State, parts

# Not zero, so that a first deal which breaks the facts can still be told better from worse, and mended.
RULED_OUT = 1e-12
# People may play as they like, so what sensible play suggests only makes a tile less likely.
VERY_UNLIKELY, UNLIKELY, LESS_LIKELY = 0.04, 0.15, 0.4


class Beliefs:
    seat: int  # Whose they are.
    unseen_count: int
    unseen: Array = array("i8", TILES)  # Tiles: one for each slot in turn, then the boneyard.
    slot_count: int
    slot_seats: Array = array("i8", TILES)
    likelihoods: Array = array("f4", TILES, 1024)  # By slot, oldest first, and tile, higher number first.


@jitted
def watch(s: State, b: Beliefs, history: Array, hand: Array) -> None:
    """From a board just cleared, to the board now with the seat's own hand in it."""
    b.unseen_count = b.slot_count = 0
    for high in range(s.highest + 1):
        for low in range(high + (high != s.engine)):
            b.unseen[b.unseen_count] = high << 5 | low
            b.unseen_count += 1
    for seat in range(s.players):
        empty_hand(s, seat)
        for _ in range(s.hand_sizes[seat]):
            _add_slot(b, seat)
    for index in range(len(hand)):
        s.drawn = hand[index]
        give(s, b.seat, s.drawn)
        _see(b, s.drawn)
    for index in range(len(history)):
        move = history[index]
        if move >= 0:
            _see(b, move)
        if s.seat != b.seat:
            _learn(s, b, move)
        change_board(s, move)


@jitted
def stir(s: State, b: Beliefs, passes: int) -> None:
    """Metropolis swaps, which leave each way to deal the unseen tiles as likely as the evidence makes it."""
    for _ in range(passes):
        for slot in range(b.slot_count):
            other = below(s, b.unseen_count)
            mine, theirs = b.unseen[slot] & 1023, b.unseen[other] & 1023
            before, after = b.likelihoods[slot, mine] * 1.0, b.likelihoods[slot, theirs] * 1.0
            if other < b.slot_count:
                before *= b.likelihoods[other, theirs]
                after *= b.likelihoods[other, mine]
            if after * SPAN >= before * (below(s, SPAN >> 1) * 2 + 1):
                b.unseen[slot], b.unseen[other] = theirs, mine


@jitted
def deal_unseen(s: State, b: Beliefs) -> None:
    for seat in range(s.players):
        if seat != b.seat:
            empty_hand(s, seat)
    for slot in range(b.slot_count):
        give(s, b.slot_seats[slot], b.unseen[slot])
    for index in range(s.boneyard_size):
        s.boneyard[index] = b.unseen[b.slot_count + index]
    shuffle(s, s.boneyard, s.boneyard_size)


@jitted
def _learn(s: State, b: Beliefs, move: int) -> None:
    seat = s.seat
    at_home, elsewhere = playable_numbers(s)
    if move == DRAW:
        _doubt(b, seat, _newest_slot(b, seat) if s.has_drawn else NONE, at_home | elsewhere, 0, RULED_OUT)
        _add_slot(b, seat)
    elif move == PASS and s.has_drawn and s.rules.draws_until_able and s.boneyard_size:
        # They stopped drawing, so the tile that they kept fits: on one of those numbers, or in a foot.
        fits = at_home | elsewhere
        for index in range(s.double_count if s.rules.chicken_foot_together else 0):
            fits |= 1 << s.doubles[index]
        _insist(b, _newest_slot(b, seat), fits)
    elif move == PASS and s.has_drawn:
        doubt = RULED_OUT if s.rules.must_play_drawn else VERY_UNLIKELY
        _doubt(b, seat, _newest_slot(b, seat), at_home | elsewhere, 0, doubt)
    elif move == PASS:
        _doubt(b, seat, NONE, at_home | elsewhere, 0, RULED_OUT if s.is_owed else VERY_UNLIKELY)
    elif s.has_drawn:
        _drop_slot(b, _newest_slot(b, seat))
    else:
        _drop_slot(b, _likeliest_slot(b, seat, _higher_first(move)))
        _learn_from_choice(s, b, move, at_home, elsewhere)


@jitted
def _learn_from_choice(s: State, b: Beliefs, play: int, at_home: int, elsewhere: int) -> None:
    seat = s.seat
    train, near, far = parts(play)
    has_marker = s.marked >> seat & 1
    if train == MEXICAN and not (s.rules.mexican_start_any_time or s.started >> MEXICAN):
        _doubt(b, seat, NONE, at_home, 0, RULED_OUT)
    elif train != seat and has_marker:
        _doubt(b, seat, NONE, at_home, 0, VERY_UNLIKELY)
    if train != seat:
        # A heavier tile would have gone first.
        _doubt(b, seat, NONE, elsewhere, near + far + 1, LESS_LIKELY)
        return
    if not has_marker and (s.rules.mexican_start_any_time or s.started >> MEXICAN):
        # A spare tile would have gone on another train first.
        _doubt(b, seat, NONE, elsewhere, 0, LESS_LIKELY)
    for slot in range(b.slot_count):
        if b.slot_seats[slot] == seat:
            # Nobody runs their train past a double that they hold.
            b.likelihoods[slot, near << 5 | near] *= UNLIKELY


@jitted
def _doubt(b: Beliefs, seat: int, only_slot: int, numbers: int, fewest_pips: int, factor: float) -> None:
    for slot in range(b.slot_count):
        if b.slot_seats[slot] == seat and only_slot in (NONE, slot):
            for index in range(b.unseen_count):
                tile = b.unseen[index] & 1023
                high, low = tile >> 5, tile & 31
                if numbers & (1 << high | 1 << low) and high + low >= fewest_pips:
                    b.likelihoods[slot, tile] = _doubted(b.likelihoods[slot, tile], factor)


@jitted
def _insist(b: Beliefs, slot: int, numbers: int) -> None:
    for index in range(b.unseen_count):
        tile = b.unseen[index] & 1023
        if not numbers & (1 << (tile >> 5) | 1 << (tile & 31)):
            b.likelihoods[slot, tile] = RULED_OUT


@jitted
def _doubted(likelihood: float, factor: float) -> float:
    # However often sensible play speaks against a tile, it stays likelier than one that the facts rule out.
    return RULED_OUT if factor == RULED_OUT else max(likelihood * factor, min(likelihood, 1e-3))


@jitted
def _add_slot(b: Beliefs, seat: int) -> None:
    if seat != b.seat:
        b.slot_seats[b.slot_count] = seat
        for index in range(b.unseen_count):
            b.likelihoods[b.slot_count, b.unseen[index]] = 1
        b.slot_count += 1


@jitted
def _drop_slot(b: Beliefs, dropped: int) -> None:
    b.slot_count -= 1
    for slot in range(dropped, b.slot_count):
        b.slot_seats[slot] = b.slot_seats[slot + 1]
        for index in range(b.unseen_count):
            tile = b.unseen[index] & 1023
            b.likelihoods[slot, tile] = b.likelihoods[slot + 1, tile]


@jitted
def _newest_slot(b: Beliefs, seat: int) -> int:
    slot = b.slot_count - 1
    while b.slot_seats[slot] != seat:
        slot -= 1
    return slot


@jitted
def _likeliest_slot(b: Beliefs, seat: int, tile: int) -> int:
    """Where a tile just played came from."""
    best, best_share = NONE, -1.0
    for slot in range(b.slot_count):
        if b.slot_seats[slot] == seat:
            total = b.likelihoods[slot, tile] * 1.0
            for index in range(b.unseen_count):
                total += b.likelihoods[slot, b.unseen[index] & 1023]
            share = b.likelihoods[slot, tile] / total
            if share > best_share:
                best, best_share = slot, share
    return best


@jitted
def _see(b: Beliefs, tile: int) -> None:
    for index in range(b.unseen_count):
        if b.unseen[index] == _higher_first(tile):
            b.unseen_count -= 1
            b.unseen[index] = b.unseen[b.unseen_count]
            return


@jitted
def _higher_first(tile: int) -> int:
    _, near, far = parts(tile)
    return max(near, far) << 5 | min(near, far)

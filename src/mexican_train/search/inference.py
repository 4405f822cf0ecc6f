"""What the moves so far say about the hidden tiles, and deals that are in keeping with it.

Each tile in a rival's hand is a slot, with a likelihood for every tile that it might be. A draw rules tiles
out for the slots held at the time, and adds a slot about which nothing is known. People may play as they
like, so a choice rules nothing out: a network reads its clues, and makes a tile more or less likely.
"""

from math import exp
from typing import Any

from ..kernel.bits import count
from ..kernel.chance import SPAN, below, shuffle
from ..kernel.codes import DRAW, MEXICAN, NONE, PASS, TILES
from ..kernel.compiling import jitted
from ..kernel.effects import change_board
from ..kernel.layout import Array, array, nested
from ..kernel.legal import playable_numbers
from ..kernel.round import empty_hand, give
from ..kernel.state import State, parts
from .clues import CLUES, Choices, find_clues, forget_choices, note_choice, note_surprise
from .network import Network, judge
from .traits import note_lack

# In logarithms. What is ruled out has some likelihood left, so that a first deal which breaks the facts can
# still be told better from worse, and mended.
RULED_OUT, _LEAST_LIKELY, _MOST_LIKELY = -50.0, -6.0, 3.0
_ANY_NUMBER = -1


class Beliefs:
    seat: int  # Whose they are.
    unseen_count: int
    unseen: Array = array("i8", TILES)  # Tiles: one for each slot in turn, then the boneyard.

    slot_count: int  # Slots are kept oldest first.
    slot_seats: Array = array("i8", TILES)
    slot_births: Array = array("i8", TILES)  # The choices that its seat had made, or NONE if it was dealt.
    slot_lacks: Array = array("i8", TILES)  # Its tile has none of these numbers,
    slot_fits: Array = array("i8", TILES)  # and one of these.
    likelihoods: Array = array("f4", TILES, 1024)  # By slot and tile, higher number first.

    choices: Choices = nested(Choices)
    clues: Any = CLUES  # Of the tile last judged.
    network: Network = nested(Network)


@jitted
def watch(s: State, b: Beliefs, history: Array, hand: Array) -> None:
    """From a board just cleared, to the board now with the seat's own hand in it."""
    b.unseen_count = b.slot_count = 0
    forget_choices(b.choices)
    for high in range(s.highest + 1):
        for low in range(high + (high != s.engine)):
            b.unseen[b.unseen_count] = high << 5 | low
            b.unseen_count += 1
    for seat in range(s.players):
        empty_hand(s, seat)
        s.lacks[seat] = s.last_lacked[seat] = 0
        for _ in range(s.hand_sizes[seat]):
            _add_slot(b, seat, NONE)
    for index in range(len(hand)):
        s.drawn = hand[index]
        give(s, b.seat, s.drawn)
        _see(b, s.drawn)
    for index in range(len(history)):
        move = history[index]
        if move >= 0:
            _see(b, move)
        note_lack(s, move)
        if s.seat != b.seat:
            _learn(s, b, move)
        change_board(s, move)


@jitted
def judge_unseen(s: State, b: Beliefs) -> None:
    """Fills in the likelihoods."""
    for slot in range(b.slot_count):
        is_like_the_last = slot > 0 and _facts(b, slot) == _facts(b, slot - 1)
        for index in range(b.unseen_count):
            tile = b.unseen[index] & 1023
            b.likelihoods[slot, tile] = (
                b.likelihoods[slot - 1, tile] if is_like_the_last else exp(log_likelihood(s, b, slot, tile))
            )


@jitted
def log_likelihood(s: State, b: Beliefs, slot: int, tile: int) -> float:
    """That the tile is in the slot, beside its being in the boneyard."""
    seat, birth, lacks, fits = _facts(b, slot)
    numbers = 1 << (tile >> 5) | 1 << (tile & 31)
    if numbers & lacks or not numbers & fits:
        return RULED_OUT
    find_clues(s, b.choices, b.clues, seat, max(birth, 0), tile)
    b.clues.was_dealt, b.clues.numbers_lacked = birth == NONE, count(lacks) / s.highest
    return min(max(judge(b.network, b.clues), _LEAST_LIKELY), _MOST_LIKELY)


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
    playable = at_home | elsewhere
    if move == DRAW:
        _rule_out(b, seat, _newest_slot(b, seat) if s.has_drawn else NONE, playable)
        _add_slot(b, seat, b.choices.counts[seat])
    elif move == PASS and s.has_drawn and s.rules.draws_until_able and s.boneyard_size:
        # They stopped drawing, so the tile that they kept fits: on one of those numbers, or in a foot.
        for index in range(s.double_count if s.rules.chicken_foot_together else 0):
            playable |= 1 << s.doubles[index]
        b.slot_fits[_newest_slot(b, seat)] = playable
    elif move == PASS and s.has_drawn and s.rules.must_play_drawn:
        _rule_out(b, seat, _newest_slot(b, seat), playable)
    elif move == PASS and s.is_owed and not s.has_drawn:
        _rule_out(b, seat, NONE, playable)
    elif move == PASS:
        note_choice(s, b.choices, move, at_home, elsewhere)
    elif s.has_drawn:
        _drop_slot(b, _newest_slot(b, seat))
    else:
        _take_from_hand(s, b, _higher_first(move))
        if parts(move)[0] == MEXICAN and not (s.rules.mexican_start_any_time or s.started >> MEXICAN):
            _rule_out(b, seat, NONE, at_home)
        note_choice(s, b.choices, move, at_home, elsewhere)


@jitted
def _take_from_hand(s: State, b: Beliefs, tile: int) -> None:
    """Drops the slot that the tile most likely came from."""
    source, best = NONE, 2 * RULED_OUT
    for slot in range(b.slot_count):
        if b.slot_seats[slot] == s.seat and (source == NONE or _facts(b, slot) != _facts(b, slot - 1)):
            likelihood = log_likelihood(s, b, slot, tile)
            if likelihood > best:
                source, best = slot, likelihood
    note_surprise(b.choices, s.seat, -max(best, _LEAST_LIKELY))
    _drop_slot(b, source)


@jitted
def _rule_out(b: Beliefs, seat: int, only_slot: int, numbers: int) -> None:
    for slot in range(b.slot_count):
        if b.slot_seats[slot] == seat and only_slot in (NONE, slot):
            b.slot_lacks[slot] |= numbers


@jitted
def _facts(b: Beliefs, slot: int) -> tuple[int, int, int, int]:
    return b.slot_seats[slot], b.slot_births[slot], b.slot_lacks[slot], b.slot_fits[slot]


@jitted
def _set_facts(b: Beliefs, slot: int, facts: tuple[int, int, int, int]) -> None:
    b.slot_seats[slot], b.slot_births[slot], b.slot_lacks[slot], b.slot_fits[slot] = facts


@jitted
def _add_slot(b: Beliefs, seat: int, birth: int) -> None:
    if seat != b.seat:
        _set_facts(b, b.slot_count, (seat, birth, 0, _ANY_NUMBER))
        b.slot_count += 1


@jitted
def _drop_slot(b: Beliefs, dropped: int) -> None:
    b.slot_count -= 1
    for slot in range(dropped, b.slot_count):
        _set_facts(b, slot, _facts(b, slot + 1))


@jitted
def _newest_slot(b: Beliefs, seat: int) -> int:
    slot = b.slot_count - 1
    while b.slot_seats[slot] != seat:
        slot -= 1
    return slot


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

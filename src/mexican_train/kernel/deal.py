"""Setting up a round: the engine, the starter and the deal."""

from .bits import lowest
from .chance import below, reseed, shuffle
from .codes import NONE, NUMBERS
from .compiling import entry, jitted
from .effects import clear_board
from .round import empty_hand, give, take
from .state import State


@jitted
def deal(s: State, seed: int, deal_number: int, round: int, last_winner: int) -> None:
    """Unless `round` is 0, `s` holds the round before. The tiles do not depend on how that round went."""
    reseed(s, seed, stream(s, deal_number, round))
    if not round:
        s.used_engines = 0
    engine = s.engines[round] + 0
    s.boneyard_size = 0
    for high in range(s.highest + 1):
        for low in range(high + (not s.rules.engine_set_aside or high != engine)):
            s.boneyard[s.boneyard_size] = high << 5 | low
            s.boneyard_size += 1

    starter = NONE
    if round and s.rules.starter_rotates:
        starter = (s.starter + 1) % s.players
    elif round and s.rules.starter_last_winner:
        starter = last_winner
    elif not s.rules.starter_engine_holder:
        # The draw for the start favours no seat, so there is no need to act it out.
        starter = below(s, s.players)

    shuffle(s, s.boneyard, s.boneyard_size)
    for seat in range(s.players):
        empty_hand(s, seat)
        s.hand_sizes[seat] = 0
        for _ in range(s.rules.hand_size):
            _deal_one(s, seat)
    if not s.rules.engine_set_aside:
        unused = ((2 << s.highest) - 1) & ~s.used_engines
        engine, holder = _hunt(s, unused if s.rules.engine_highest_held else 1 << engine)
        if starter == NONE:
            starter = holder
    s.used_engines |= 1 << engine
    clear_board(s, engine, starter)


@entry
def deal_round(s: State, seed: int, deal_number: int, round: int, last_winner: int) -> None:
    deal(s, seed, deal_number, round, last_winner)


@jitted
def stream(s: State, game: int, round: int) -> int:
    """A number of its own for each round of each game."""
    return game * max(NUMBERS, s.engine_count) + round


@jitted
def _deal_one(s: State, seat: int) -> None:
    s.boneyard_size -= 1
    s.hand_sizes[seat] += 1
    give(s, seat, s.boneyard[s.boneyard_size] + 0)


@jitted
def _hunt(s: State, engines: int) -> tuple[int, int]:
    """Takes the highest of those doubles out of the hands, drawing into them until there is one."""
    to_draw = below(s, s.players)
    while True:
        engine = holder = NONE
        for seat in range(s.players):
            numbers = engines & s.held[seat]
            while numbers:
                number = lowest(numbers)
                numbers &= numbers - 1
                if number > engine and s.hands[seat, number] >> number & 1:
                    engine, holder = number, seat
        if holder != NONE:
            take(s, holder, engine, engine)
            s.hand_sizes[holder] -= 1
            return engine, holder
        _deal_one(s, to_draw)
        to_draw = (to_draw + 1) % s.players

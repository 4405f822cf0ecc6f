"""Setting up a round: the engine, the starter and the deal."""

from .bits import count, highest, lowest
from .chance import below, reseed, shuffle
from .codes import NONE, NUMBERS
from .compiling import entry, jitted
from .effects import clear_board
from .round import empty_hand, give, take
from .state import State


@jitted
def deal(
    s: State, seed: int, deal_number: int, used_engines: int, last_starter: int, last_winner: int
) -> None:
    """The tiles depend on the seed, the deal's number and the round alone, however earlier rounds went."""
    reseed(s, seed, deal_number * NUMBERS + count(used_engines))
    engines = ((2 << s.first_engine) - 1) & ~used_engines
    engine = highest(engines)
    s.boneyard_size = 0
    for high in range(s.highest + 1):
        for low in range(high + (s.engine_is_dealt or high != engine)):
            s.boneyard[s.boneyard_size] = high << 5 | low
            s.boneyard_size += 1

    starter = NONE
    if used_engines and s.starter_rotates:
        starter = (last_starter + 1) % s.players
    elif used_engines and s.starter_won_last:
        starter = last_winner
    elif not s.starter_holds_engine:
        # The draw for the start favours no seat, so there is no need to act it out.
        starter = below(s, s.players)

    shuffle(s, s.boneyard, s.boneyard_size)
    for seat in range(s.players):
        empty_hand(s, seat)
        s.hand_sizes[seat] = 0
        for _ in range(s.hand_size):
            _deal_one(s, seat)
    if s.engine_is_dealt:
        engine, holder = _hunt(s, engines if s.engine_is_highest_held else 1 << engine)
        if starter == NONE:
            starter = holder
    clear_board(s, engine, starter)


@entry
def deal_round(
    s: State, seed: int, deal_number: int, used_engines: int, last_starter: int, last_winner: int
) -> None:
    deal(s, seed, deal_number, used_engines, last_starter, last_winner)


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

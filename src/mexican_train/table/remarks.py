"""What the cast say about the play. They are handed the public history, and nothing else."""

from collections.abc import Mapping, Sequence
from random import Random

from ..rules import MEXICAN, Event, EventKind
from ..words import Message, msg

_QUIET_EVENTS = 16  # About two turns of the table.
_TALKATIVE = 0.6
_LONG_OPENING = 6
_LONG_TRAIN = 8
_HEAVY = 18
_CHEERS = (msg("Well played!"), msg("Beautifully done."), msg("That round was all yours."))
_FAREWELLS = (msg("And that is my last tile."), msg("Home at last!"))
_ON_GOING_OUT = {
    "pip": msg("I did it! Did you see?"),
    "bruno": msg("There. Nothing left to carry."),
    "rosa": msg("What a lovely trip that was."),
    "felix": msg("And for my last trick: no tiles!"),
    "edith": msg("End of the line, and right on time."),
    "walter": msg("Well, the tiles were kind to me."),
    "ines": msg("That added up nicely."),
    "vera": msg("Thank you. I enjoyed that round."),
}


def remarks(
    history: Sequence[Event], cast: Mapping[int, str], engine: int, start: int = 0
) -> dict[int, tuple[int, Message]]:
    """Who says what, by the event from `start` on that prompts it. `cast` has the characters' seats."""
    if not any(_offered(history[:at], history[at], cast) for at in range(start, len(history))):
        return {}
    # What was said earlier counts too: a pause follows each remark, and none is said twice.
    found: dict[int, tuple[int, Message]] = {}
    for at, event in enumerate(history):
        is_last = event.kind is EventKind.WENT_OUT
        if found and at - max(found) < _QUIET_EVENTS and not is_last:
            continue
        if not (offered := _offered(history[:at], event, cast)):
            continue
        rng = Random(f"{engine} {at}")
        seat, text = rng.choice(offered)
        if (is_last or rng.random() < _TALKATIVE) and all(text.key != each.key for _, each in found.values()):
            found[at] = seat, text
    return {at: said for at, said in found.items() if at >= start}


def _offered(before: Sequence[Event], event: Event, cast: Mapping[int, str]) -> list[tuple[int, Message]]:
    if event.seat in cast:
        return [(event.seat, text)] if (text := _of_own_move(cast[event.seat], before, event)) else []
    return [(seat, text) for seat, who in cast.items() if (text := _of_anothers(who, before, event))]


def _of_own_move(who: str, before: Sequence[Event], event: Event) -> Message | None:
    kind, seat, tile, train, _ = event
    if kind is EventKind.WENT_OUT:
        return (_ON_GOING_OUT[who], *_FAREWELLS)[len(before) % (1 + len(_FAREWELLS))]
    if who == "pip" and kind is EventKind.MARKER_ON:
        return msg("Oh dear. I am still learning!")
    if kind is not EventKind.PLAYED or tile is None:
        return None
    length = 1 + sum(each.kind is kind and each.train == train for each in before)
    said = {
        "bruno": tile.pips >= _HEAVY and msg("That is a weight off my mind."),
        "rosa": train not in (seat, MEXICAN) and msg("I hope you don’t mind a visitor."),
        "felix": tile.is_double and msg("Ta-da! A double."),
        "edith": train == seat and length >= _LONG_TRAIN and msg("I do like a long train."),
        "walter": train != seat and msg("I have a good feeling about this one."),
    }.get(who)
    return said or (msg("All aboard the Mexican train!") if (train, length) == (MEXICAN, 1) else None)


def _of_anothers(who: str, before: Sequence[Event], event: Event) -> Message | None:
    match event.kind:
        case EventKind.WENT_OUT:
            return _CHEERS[len(before) % len(_CHEERS)]
        case EventKind.STOPPED:
            laid = sum(each.kind is EventKind.PLAYED and each.seat == event.seat for each in before)
            return msg("{laid} tiles! What a start.", laid=laid) if laid >= _LONG_OPENING else None
        case EventKind.DREW if who == "ines" and len(event.lacks) == 1:
            return msg("No {number}? I shall remember that.", number=event.lacks[0])
        case EventKind.PASSED:
            return msg("Bad luck. Your tile will come.")
        case EventKind.MARKER_OFF:
            return msg("There you are, back on the rails.")
        case EventKind.DOUBLE_CLOSED if who == "vera":
            return msg("Neatly answered.")
        case EventKind.ONE_TILE_LEFT:
            return msg("Only one left? Goodness!")
    return None

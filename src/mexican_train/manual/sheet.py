"""The rule sheet of one table: the switches' own sentences, joined by what holds at every table."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from ..rules.settings import Rules
from ..rules.switches import ChickenFoot, DrawnTile, Engine, OpenDoubles, Opening, SecondTile, Starter, Trains
from . import pictures
from .pictures import Picture
from .switches import DESCRIBED


class Line(NamedTuple):
    text: str
    is_house_rule: bool = False


class Difference(NamedTuple):
    name: str
    topic: str
    rule: str


@dataclass(frozen=True)
class Section:
    title: str
    lines: tuple[Line, ...]
    picture: Picture | None = None


def differences(rules: Rules) -> list[Difference]:
    """Where play is not as in `classic` for this many players."""
    classic = Rules.classic(rules.players)
    # A larger set brings more rounds and a higher first engine, which are no further differences.
    on_this_set = Rules.classic(2, highest=rules.highest)
    found = []
    for name, switch in DESCRIBED.items():
        usual = on_this_set if name in ("rounds", "first_engine") else classic
        if switch.matters(rules) and switch.in_force(rules) != switch.in_force(usual):
            found.append(Difference(name, switch.topic, switch.in_force(rules).rule))
    return found


def rule_sheet(rules: Rules) -> list[Section]:
    changed = {difference.name for difference in differences(rules)}

    def line(part: str) -> Line:
        return (
            Line(DESCRIBED[part].in_force(rules).rule, part in changed) if part in DESCRIBED else Line(part)
        )

    has_private_trains = rules.trains is Trains.PRIVATE
    sections = [
        ("The aim", _aim(rules), None),
        ("Setting up a round", _setting_up(rules), None),
        ("Trains", _trains(rules), pictures.a_train(rules)),
        ("Your first turn", _first_turn(rules), None),
        ("A turn", _turn(rules), pictures.a_marked_train(rules) if has_private_trains else None),
        ("Doubles", _doubles(rules), pictures.an_answered_double(rules)),
        ("The end of a round", _ending(rules), None),
        ("Scoring", _scoring(), pictures.a_leftover_hand(rules)),
        ("Our rulings", _rulings(rules), None),
    ]
    return [Section(title, tuple(map(line, parts)), picture) for title, parts, picture in sections]


# Each part yields sentences, and the name of a switch where that switch's own sentence belongs.


def _aim(rules: Rules) -> Iterator[str]:
    yield "Be the first to play all your tiles. Those left in your hand count against you."
    yield "highest"
    yield "rounds"
    if rules.engine is not Engine.HIGHEST_HELD:
        yield "first_engine"
        if rules.round_count > 1:
            last = rules.engines[rules.round_count - 1]
            yield f"Each round takes the next double down, ending with the {last}-{last}."


def _setting_up(rules: Rules) -> Iterator[str]:
    steps = ["hand_size", "The tiles left over, face down, are the boneyard."]
    steps = ["engine", *steps] if rules.engine is Engine.SET_ASIDE else [*steps, "engine"]
    yield from [*steps, "starter"] if rules.starter is Starter.ENGINE_HOLDER else ["starter", *steps]
    yield "Everyone needs a marker, such as a toy train or a coin. Turns go round the table in seat order."


def _trains(rules: Rules) -> Iterator[str]:
    yield "Each player builds a train out from the engine. One more, the Mexican train, belongs to everyone."
    yield "A tile joins an end that shows one of its numbers, and its other number becomes the new end."
    yield "trains"
    yield "mexican_start"
    yield "own_train_first"


def _first_turn(rules: Rules) -> Iterator[str]:
    yield "opening"
    if rules.opening is Opening.CHAIN:
        yield (
            "Unless you owe a tile, you may stop with no draw and no marker. You owe one at the start and "
            "after a double. A chain may begin with a drawn tile, and go on after one."
        )
    if rules.opening is not Opening.FREE:
        yield (
            "Whatever the rest of this sheet says, other trains and their doubles do not concern you on "
            "this turn, and while a double of yours is open it is the only place to play."
        )


def _turn(rules: Rules) -> Iterator[str]:
    yield "Play one tile on a train that is open to you. If you can play, you must."
    yield "If you cannot, draw one tile: play that tile or pass. With the boneyard empty, just pass."
    yield "drawn_tile"
    if rules.drawn_tile is DrawnTile.OWN_TRAIN and rules.second_tile is SecondTile.ANSWER_UNLESS_DRAWN:
        yield "The one exception is a tile drawn after your own double: see Doubles."
    yield "must_play_drawn"
    if rules.trains is Trains.PRIVATE:
        yield "marker"
        yield "Your marker comes off when you play on your own train, and at no other time."
    else:
        yield "With every train open, a marker makes no difference."


def _doubles(rules: Rules) -> Iterator[str]:
    yield "After a double you owe another tile. If you cannot play one, draw as on any turn."
    yield "second_tile"
    yield "A double is open until it is answered, by playing on it."
    yield "chicken_foot"
    if rules.chicken_foot is ChickenFoot.TOGETHER:
        yield (
            "Once you begin a foot you must finish it, and a drawn tile that completes it goes first. "
            "When the boneyard is empty, feet are built a tile at a time, by anyone."
        )
    if rules.chicken_foot is not ChickenFoot.OFF:
        yield (
            "If fewer than three tiles with that number are left, those are enough. Once the foot is whole, "
            "each toe is an end. If a train shows a number twice, play on its open double, "
            "or else the older end."
        )
    yield "open_doubles"
    dead = "A double is dead, and no longer open, once every tile with its number is on the table."
    if rules.second_tile is SecondTile.ANYWHERE:
        yield dead
    else:
        yield f"{dead} If yours is dead when you play it, your next tile need not go on it."


def _ending(rules: Rules) -> Iterator[str]:
    yield "A round ends when a player goes out, by playing their last tile."
    yield "last_double"
    if rules.opening is not Opening.FREE:
        yield "finish_opening"
    yield "It also ends, blocked, when the boneyard is empty and no tile in any hand fits any end."
    if rules.own_train_first:
        yield "A tile does not count as fitting if its holder's empty train keeps them from playing it."


def _scoring() -> Iterator[str]:
    yield "Everyone scores the pips, or spots, on the tiles left in their hand."
    yield "double_blank"
    yield "going_out_bonus"
    yield "The lowest score wins the round, and the lowest total wins the game."
    yield "tie_break"


def _rulings(rules: Rules) -> Iterator[str]:
    applies = {
        "drawing for the start before the deal": rules.starter is not Starter.ENGINE_HOLDER,
        "a marker for a player who cannot start their train": rules.trains is Trains.PRIVATE,
        "first turns keeping to their own train, whatever doubles are open": rules.opening
        is not Opening.FREE,
        "a drawn tile answering a double": True,
        "dead doubles": True,
        "the order of several open doubles": rules.open_doubles is not OpenDoubles.OPTIONAL,
        "a foot of fewer than three tiles": rules.chicken_foot is not ChickenFoot.OFF,
        "sharing feet once the boneyard is empty": rules.chicken_foot is ChickenFoot.TOGETHER,
        "blocked rounds": True,
    }
    rulings = "; ".join(ruling for ruling, holds in applies.items() if holds)
    yield f"Printed rules leave some cases open. These are our own rulings: {rulings}; and ties."

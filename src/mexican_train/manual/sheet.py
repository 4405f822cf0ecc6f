"""The rule sheet of one table: the switches' own sentences, joined by what holds at every table."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import reduce
from typing import NamedTuple

from ..rules.settings import Rules
from ..rules.switches import ChickenFoot, DrawnTile, Engine, OpenDoubles, Opening, SecondTile, Starter, Trains
from ..rules.tiles import Tile
from ..words import Message, msg
from . import pictures
from .pictures import Picture
from .switches import described

# Sentences, and the name of a switch where that switch's own sentence belongs.
Parts = Iterator[Message | str]


class Line(NamedTuple):
    text: Message
    is_house_rule: bool = False


class Difference(NamedTuple):
    name: str
    topic: Message
    rule: Message


@dataclass(frozen=True)
class Section:
    title: Message
    lines: tuple[Line, ...]
    picture: Picture | None = None


def differences(rules: Rules) -> list[Difference]:
    """Where play is not as in `classic` for this many players."""
    classic = Rules.classic(rules.players)
    # A larger set brings more rounds and a higher first engine, which are no further differences.
    on_this_set = Rules.classic(2, highest=rules.highest)
    found = []
    for name, switch in described(rules.engine_order).items():
        usual = on_this_set if name in ("rounds", "first_engine") else classic
        if switch.matters(rules) and switch.in_force(rules) != switch.in_force(usual):
            found.append(Difference(name, switch.topic, switch.in_force(rules).rule))
    return found


def rule_sheet(rules: Rules) -> list[Section]:
    switches = described(rules.engine_order)
    changed = {difference.name for difference in differences(rules)}

    def lines(parts: Iterable[Message | str]) -> Iterator[Line]:
        for part in parts:
            if isinstance(part, Message):
                yield Line(part)
                continue
            if switches[part].matters(rules):
                yield Line(switches[part].in_force(rules).rule, part in changed)
            yield from lines(name for name, switch in switches.items() if switch.follows == part)

    has_private_trains = rules.trains is Trains.PRIVATE
    sections = [
        (msg("The aim"), _aim(rules), None),
        (msg("Setting up a round"), _setting_up(rules), None),
        (msg("Trains"), _trains(rules), pictures.a_train(rules)),
        (msg("Your first turn"), _first_turn(rules), None),
        (msg("A turn"), _turn(rules), pictures.a_marked_train(rules) if has_private_trains else None),
        (msg("Doubles"), _doubles(rules), pictures.an_answered_double(rules)),
        (msg("The end of a round"), _ending(rules), None),
        (msg("Scoring"), _scoring(), pictures.a_leftover_hand(rules)),
        (msg("Our rulings"), _rulings(rules), None),
    ]
    return [Section(title, tuple(lines(parts)), picture) for title, parts, picture in sections]


def _aim(rules: Rules) -> Parts:
    yield msg("Be the first to play all your tiles. Those left in your hand count against you.")
    yield "highest"
    yield "rounds"
    yield "first_engine"
    yield "engine_order"
    if rules.engine is not Engine.HIGHEST_HELD and rules.round_count > 1:
        last = rules.engines[rules.round_count - 1]
        yield msg("The last round's double is the {tile}.", tile=Tile(last, last))


def _setting_up(rules: Rules) -> Parts:
    steps: list[Message | str] = ["hand_size", msg("The tiles left over, face down, are the boneyard.")]
    steps = ["engine", *steps] if rules.engine is Engine.SET_ASIDE else [*steps, "engine"]
    yield from [*steps, "starter"] if rules.starter is Starter.ENGINE_HOLDER else ["starter", *steps]
    yield msg(
        "Everyone needs a marker, such as a toy train or a coin. Turns go round the table in seat order."
    )


def _trains(rules: Rules) -> Parts:
    yield msg(
        "Each player builds a train out from the engine. One more, the Mexican train, belongs to everyone."
    )
    yield msg("A tile joins an end that shows one of its numbers, and its other number becomes the new end.")
    yield "trains"
    yield "mexican_start"
    yield "own_train_first"


def _first_turn(rules: Rules) -> Parts:
    yield "opening"
    if rules.opening is Opening.CHAIN:
        yield msg(
            "Unless you owe a tile, you may stop with no draw and no marker. You owe one at the start "
            "and after a double. A chain may begin with a drawn tile, and go on after one."
        )
    if rules.opening is not Opening.FREE:
        yield msg(
            "Whatever the rest of this sheet says, other trains and their doubles do not concern you on "
            "this turn, and while a double of yours is open it is the only place to play."
        )


def _turn(rules: Rules) -> Parts:
    yield msg("Play one tile on a train that is open to you. If you can play, you must.")
    yield "draws"
    yield "drawn_tile"
    if rules.drawn_tile is DrawnTile.OWN_TRAIN and rules.second_tile is SecondTile.ANSWER_UNLESS_DRAWN:
        yield msg("The one exception is a tile drawn after your own double: see Doubles.")
    yield "must_play_drawn"
    if rules.trains is Trains.PRIVATE:
        yield "marker"
        yield msg("Your marker comes off when you play on your own train, and at no other time.")
    else:
        yield msg("With every train open, a marker makes no difference.")


def _doubles(rules: Rules) -> Parts:
    yield msg("After a double you owe another tile. If you cannot play one, draw as on any turn.")
    yield "second_tile"
    yield msg("A double is open until it is answered, by playing on it.")
    yield "chicken_foot"
    if rules.chicken_foot is ChickenFoot.TOGETHER:
        yield msg(
            "Once you begin a foot you must finish it, and a drawn tile that completes it goes first. "
            "When the boneyard is empty, feet are built a tile at a time, by anyone."
        )
    if rules.chicken_foot is not ChickenFoot.OFF:
        yield msg(
            "If fewer than three tiles with that number are left, those are enough. Once the foot is "
            "whole, each toe is an end. If a train shows a number twice, play on its open double, "
            "or else the older end."
        )
    yield "open_doubles"
    yield msg("A double is dead, and no longer open, once every tile with its number is on the table.")
    if rules.second_tile is not SecondTile.ANYWHERE:
        yield msg("If yours is dead when you play it, your next tile need not go on it.")


def _ending(rules: Rules) -> Parts:
    yield msg("A round ends when a player goes out, by playing their last tile.")
    yield "last_double"
    yield "finish_opening"
    yield msg("It also ends, blocked, when the boneyard is empty and no tile in any hand fits any end.")
    if rules.own_train_first:
        yield msg("A tile does not count as fitting if its holder's empty train keeps them from playing it.")


def _scoring() -> Parts:
    yield msg("Everyone scores the pips, or spots, on the tiles left in their hand.")
    yield "double_blank"
    yield "going_out_bonus"
    yield msg("The lowest score wins the round, and the lowest total wins the game.")
    yield "tie_break"


def _rulings(rules: Rules) -> Parts:
    applies = {
        msg("drawing for the start before the deal"): rules.starter is not Starter.ENGINE_HOLDER,
        msg("a marker for a player who cannot start their train"): rules.trains is Trains.PRIVATE,
        msg("first turns keeping to their own train, whatever doubles are open"): rules.opening
        is not Opening.FREE,
        msg("a drawn tile answering a double"): True,
        msg("dead doubles"): True,
        msg("the order of several open doubles"): rules.open_doubles is not OpenDoubles.OPTIONAL,
        msg("a foot of fewer than three tiles"): rules.chicken_foot is not ChickenFoot.OFF,
        msg("sharing feet once the boneyard is empty"): rules.chicken_foot is ChickenFoot.TOGETHER,
        msg("blocked rounds"): True,
    }
    rulings = [ruling for ruling, holds in applies.items() if holds]
    listed = reduce(lambda first, second: msg("{first}; {second}", first=first, second=second), rulings)
    yield msg(
        "Printed rules leave some cases open. These are our own rulings: {rulings}; and ties.", rulings=listed
    )

"""About how long a game takes: moves a round, fitted to simulated play, at an assumed pace."""

from math import exp, log

from ..rules.settings import Rules
from ..rules.switches import ChickenFoot, Draws, Trains
from ..rules.tiles import set_size
from ..words import Message, msg, plural

# Assumed, not measured. A move is a play, a draw or a pass.
PERSON_SECONDS = 7
BOT_SECONDS = 1
BETWEEN_ROUNDS_SECONDS = 30

# What each trait adds to the logarithm of a round's moves. benchmarks/game_length.py fits and checks them.
WEIGHTS = {
    "any round": -1.681,
    "players": -0.809,
    "hand": -0.434,
    "set": 1.685,
    "share dealt": 1.393,
    "shared feet": 0.635,
    "feet together": 0.877,
    "feet, by share dealt": -0.755,
    "public trains": -0.094,
    "drawing until able": 0.104,
    "feet, drawing until able": -0.181,
}


def traits(rules: Rules) -> dict[str, float]:
    """The other switches were tried too, and made the fit no better."""
    tiles = set_size(rules.highest)
    dealt = rules.players * rules.hand_size
    has_feet = rules.chicken_foot is not ChickenFoot.OFF
    return {
        "any round": 1,
        "players": log(rules.players),
        "hand": log(rules.hand_size),
        "set": log(tiles),
        "share dealt": dealt / tiles,
        "shared feet": rules.chicken_foot is ChickenFoot.SHARED,
        "feet together": rules.chicken_foot is ChickenFoot.TOGETHER,
        "feet, by share dealt": has_feet * dealt / tiles,
        "public trains": rules.trains is Trains.PUBLIC,
        "drawing until able": rules.draws is Draws.UNTIL_ABLE,
        "feet, drawing until able": has_feet and rules.draws is Draws.UNTIL_ABLE,
    }


def moves_a_round(rules: Rules) -> float:
    return exp(sum(WEIGHTS[trait] * amount for trait, amount in traits(rules).items()))


def game_minutes(rules: Rules, people: int) -> float:
    """With bots in the seats that people do not fill."""
    seconds_a_move = (people * PERSON_SECONDS + (rules.players - people) * BOT_SECONDS) / rules.players
    return rules.round_count * (moves_a_round(rules) * seconds_a_move + BETWEEN_ROUNDS_SECONDS) / 60


def game_length(rules: Rules, people: int) -> Message:
    """No more exact than the estimate deserves: "about 20 minutes", "about 2½ hours"."""
    minutes = game_minutes(rules, people)
    if minutes < 57.5:
        step = 1 if minutes < 10 else 5
        return plural("about {count} minute", "about {count} minutes", max(1, round(minutes / step) * step))
    step = 15 if minutes < 120 else 30 if minutes < 240 else 60
    hours, rest = divmod(round(minutes / step) * step, 60)
    if rest:
        with_fraction = f"{hours}{' ¼½¾'[rest // 15]}"
        # Translators: the hours have a fraction, as in "about 1½ hours".
        return msg("about {hours} hours", hours=with_fraction)
    return plural("about {count} hour", "about {count} hours", hours)

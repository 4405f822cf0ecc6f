"""Every switch in plain words, those on which tables most often differ first.

A `rule` is shown under its answer in the form and is printed on the sheet, so it has to read well in both.
"""

from collections.abc import Mapping

from ..rules.switches import Engine, Opening, Trains
from ..rules.tiles import set_size
from ..rules.words import counted
from .describing import Answer, Switch, choice

_DRAW_TO_START = "everyone draws a tile and the most pips starts. Any who tie draw again; the tiles go back."


def _hand_size(size: int) -> Answer:
    return Answer(size, counted(size, "tile"), f"Deal {counted(size, 'tile')} to each player.")


def _highest(number: int) -> Answer:
    tiles = set_size(number)
    return Answer(number, f"Double-{number}, {tiles} tiles", f"Use a double-{number} set of {tiles} tiles.")


def _rounds(count: int) -> Answer:
    return Answer(count, counted(count, "round"), f"The game lasts {counted(count, 'round')}.")


def _first_engine(number: int) -> Answer:
    return Answer(number, f"The {number}-{number}", f"The first round's double is the {number}-{number}.")


def _double_blank(points: int) -> Answer:
    if points == 0:
        return Answer(0, "Nothing", "The 0-0 counts nothing.")
    return Answer(points, counted(points, "point"), f"The 0-0 counts {points}.")


def _going_out_bonus(points: int) -> Answer:
    if points == 0:
        return Answer(0, "No", "A player who goes out scores 0.")
    return Answer(points, f"{counted(points, 'point')} off", f"A player who goes out scores minus {points}.")


_COMMON = (
    Switch(
        "hand_size",
        "Hands",
        "How many tiles does each player start with?",
        range(5, 22),
        _hand_size,
        unset="To suit the number of players",
    ),
    Switch(
        "highest",
        "Set",
        "Which set do you play with?",
        (6, 9, 12, 15, 18),
        _highest,
        unset="To suit the number of players",
    ),
    choice(
        "engine",
        "Engine",
        "How do you find the engine, the double in the middle?",
        Answer(
            "set_aside",
            "We set it aside first",
            "Before the deal, put the round's double in the middle as the engine.",
        ),
        Answer(
            "hunted",
            "Whoever is dealt it lays it",
            "Whoever is dealt the round's double lays it in the middle as the engine. "
            "If nobody has it, draw one tile each in turn until it turns up.",
        ),
        Answer(
            "highest_held",
            "It is the highest double that anyone holds",
            "The highest double in any hand that has not yet been an engine is laid in the middle as the "
            "engine. If nobody has one, draw one tile each in turn until one turns up.",
        ),
    ),
    choice(
        "starter",
        "Who starts",
        "Who goes first in a round?",
        Answer("drawn", "We draw for it every round", f"Before each deal, {_DRAW_TO_START}"),
        Answer(
            "rotates",
            "We take it in turns",
            f"The start moves one seat on each round. Before the first deal, {_DRAW_TO_START}",
        ),
        Answer("engine_holder", "Whoever laid the engine", "Whoever laid the engine takes the first turn."),
        Answer(
            "last_winner",
            "Whoever won the last round",
            "The winner of a round starts the next, or the earliest seat of those who shared it. "
            f"Before the first deal, {_DRAW_TO_START}",
        ),
    ),
    choice(
        "drawn_tile",
        "Drawn tile",
        "You draw a tile that fits someone else's open train. May you play it?",
        Answer("own_train", "No", "A drawn tile may only go on your own train, or answer an open double."),
        Answer("any_train", "Yes", "A drawn tile may go wherever a tile from your hand could have gone."),
    ),
    choice(
        "mexican_start",
        "Mexican train",
        "When may you start the Mexican train?",
        Answer(
            "when_stuck",
            "Only when I am stuck",
            "You may start the Mexican train only when you cannot play on your own train.",
        ),
        Answer(
            "any_time",
            "Whenever I like",
            "You may start the Mexican train even when you could play on your own train.",
        ),
    ),
    choice(
        "opening",
        "First turn",
        "What may you play on your first turn?",
        Answer(
            "chain",
            "A whole chain, on my own train",
            "On your first turn, play on your own train only, and lay as long a chain as you like.",
        ),
        Answer(
            "single",
            "One tile, on my own train",
            "On your first turn, play on your own train only. There is no chain: it ends as any turn does.",
        ),
        Answer("free", "The same as on any turn", "Your first turn is like any other, with no chain."),
    ),
    choice(
        "second_tile",
        "After a double",
        "You play a double, so you play again. Where may that tile go?",
        Answer(
            "anywhere",
            "Anywhere",
            "The tile after your double may go on that double or on any train open to you, "
            "and may be another double.",
        ),
        Answer(
            "answer",
            "Only on the double",
            "The tile after your double must go on that double, whether you held it or drew it.",
        ),
        Answer(
            "answer_unless_drawn",
            "Only on the double, unless I drew it",
            "The tile after your double must go on that double. "
            "But if you have to draw it, it may go on any train open to you.",
        ),
    ),
    choice(
        "marker",
        "Marker",
        "You cannot play. When does your marker go on?",
        Answer(
            "on_draw",
            "As soon as I draw",
            "Put your marker on your train as soon as you have to draw or pass.",
        ),
        Answer(
            "on_pass",
            "Only if I then pass",
            "Put your marker on your train when you pass. Playing the tile that you drew spares you that.",
        ),
        matters=lambda rules: rules.trains is Trains.PRIVATE,
    ),
    Switch(
        "rounds",
        "Length",
        "How many rounds do you play?",
        range(1, 20),
        _rounds,
        unset="One for each double",
    ),
    choice(
        "chicken_foot",
        "Chicken foot",
        "Does a double need three tiles on it, a chicken foot?",
        Answer("off", "No, just one", "One tile answers a double."),
        Answer(
            "together",
            "Yes, all from one player",
            "Three tiles answer a double, and one player lays this chicken foot in one turn. "
            "You may begin it only if you hold all that it needs.",
        ),
        Answer(
            "shared",
            "Yes, from anyone",
            "Three tiles answer a double. Each is an ordinary play, "
            "so several players may build this chicken foot.",
        ),
    ),
    Switch(
        "double_blank", "Double blank", "What does the 0-0 cost in your hand?", (0, 25, 50), _double_blank
    ),
)

_RARE = (
    choice(
        "own_train_first",
        "Own train first",
        "Must you start your own train before you play on another?",
        Answer(False, "No", "You need not have started your own train to play on another."),
        Answer(
            True,
            "Yes",
            "Until you have started your own train you may play on no other, "
            "unless you have to answer a double there.",
        ),
    ),
    choice(
        "must_play_drawn",
        "Keeping a drawn tile",
        "The tile that you draw can be played. May you keep it?",
        Answer(False, "Yes", "You may keep a drawn tile and pass, even if it could be played."),
        Answer(True, "No", "If the drawn tile can be played, you must play it."),
    ),
    choice(
        "open_doubles",
        "Open doubles",
        "Doubles are left open. Must the next player answer them?",
        Answer(
            "oldest_first",
            "Yes, the oldest first",
            "If a double is open when your turn begins, your only play is to answer it, on whichever train "
            "it lies. Of several, the oldest comes first.",
        ),
        Answer(
            "newest_first",
            "Yes, the newest first",
            "If a double is open when your turn begins, your only play is to answer it, on whichever train "
            "it lies. Of several, the newest comes first.",
        ),
        Answer(
            "optional",
            "No",
            "A double is open only during the turn that played it. After that it is an end like any other.",
        ),
    ),
    choice(
        "last_double",
        "Going out on a double",
        "Your last tile is a double. Have you gone out?",
        Answer("ends_round", "Yes", "You may go out on a double."),
        Answer(
            "must_answer",
            "No, I must draw",
            "While the boneyard has tiles you cannot go out on an open double: you owe a tile, so you draw.",
        ),
    ),
    choice(
        "finish_opening",
        "Going out at once",
        "Someone goes out on their first turn. Do the others still get theirs?",
        Answer(False, "No", "Going out on a first turn ends the round, even if others have had no turn."),
        Answer(
            True,
            "Yes",
            "If you go out on your first turn, the round goes on until everyone has had theirs, "
            "or it is blocked.",
        ),
        matters=lambda rules: rules.opening is not Opening.FREE,
    ),
    choice(
        "trains",
        "Other trains",
        "May you play on someone else's train when it has no marker?",
        Answer(
            "private",
            "No",
            "Your own train and the Mexican train are open to you. So is any train with a marker, "
            "even an empty one.",
        ),
        Answer("public", "Yes", "The Mexican train and every player's train are open to you, marker or not."),
    ),
    Switch(
        "first_engine",
        "First engine",
        "Which double does the game begin with?",
        range(18, -1, -1),
        _first_engine,
        unset="The highest in the set",
        matters=lambda rules: rules.engine is not Engine.HIGHEST_HELD,
    ),
    Switch(
        "going_out_bonus",
        "Going out",
        "Is there a bonus for going out?",
        (0, 5, 10, 15, 20, 25, 50),
        _going_out_bonus,
    ),
    choice(
        "tie_break",
        "Ties",
        "Players tie at the end of the game. Who wins?",
        Answer("shared", "They all do", "Players who tie for the game share the win."),
        Answer(
            "most_zero_rounds",
            "Whoever had the most rounds of zero",
            "A tie for the game goes to the player with the most rounds of zero or less, then to the one "
            "with the lowest round above zero. If they still tie, they share the win.",
        ),
    ),
)

DESCRIBED: Mapping[str, Switch] = {switch.name: switch for switch in (*_COMMON, *_RARE)}
COMMON = frozenset(switch.name for switch in _COMMON)

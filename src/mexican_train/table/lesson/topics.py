"""What the lesson says of each rule. A text stays on the screen while the bot plays."""

from enum import StrEnum, auto
from typing import NamedTuple

from ...words import Message, msg


class Topic(StrEnum):
    MATCHING = auto()
    CHAIN = auto()
    DRAWING = auto()
    OWN_MARKER = auto()
    MEXICAN_TRAIN = auto()
    RIVAL_MARKER = auto()
    OPEN_DOUBLE = auto()
    MARKER_OFF = auto()
    DOUBLE = auto()
    SCORING = auto()


class Explanation(NamedTuple):
    title: Message
    text: Message


EXPLANATIONS = {
    Topic.MATCHING: Explanation(
        msg("Match the numbers"),
        msg(
            "Your train starts from the engine, the tile in the station. Each tile must match the number in "
            "the ring at the train's end."
        ),
    ),
    Topic.CHAIN: Explanation(
        msg("The opening chain"),
        msg(
            "On your first turn, go on adding tiles for as long as they match. On later turns you play just "
            "one."
        ),
    ),
    Topic.DRAWING: Explanation(
        msg("Drawing a tile"),
        msg(
            "When you cannot play, you draw one tile from the face-down pile, called the boneyard. If it "
            "fits your train, you may play it."
        ),
    ),
    Topic.OWN_MARKER: Explanation(
        msg("The locomotive is your marker"),
        msg(
            "You could not play, so a locomotive now stands on your train. It lets the other players put "
            "their tiles there too."
        ),
    ),
    Topic.MEXICAN_TRAIN: Explanation(
        msg("The Mexican train"),
        msg(
            "This extra train is for everyone, so once it is started its locomotive never leaves. You may "
            "start it when nothing fits your own train."
        ),
    ),
    Topic.RIVAL_MARKER: Explanation(
        msg("Another player's marker"),
        msg(
            "The bot could not play, so it has a locomotive too. While that is there, you may play on its "
            "train."
        ),
    ),
    Topic.OPEN_DOUBLE: Explanation(
        msg("Answer an open double"),
        msg(
            "A double has the same number twice. When one is left at the end of any train, the next player "
            "must match it."
        ),
    ),
    Topic.MARKER_OFF: Explanation(
        msg("Take your marker off"),
        msg("Play on your own train, and your locomotive comes off. The train is then yours alone again."),
    ),
    Topic.DOUBLE: Explanation(
        msg("A double: play again"),
        msg("When you play a double, it lies crosswise and you must play one more tile at once."),
    ),
    Topic.SCORING: Explanation(
        msg("Scoring"),
        msg(
            "When someone plays their last tile, the others add up the numbers left in their hands. After "
            "all the rounds, the lowest total wins."
        ),
    ),
}

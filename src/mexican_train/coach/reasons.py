"""One or two short sentences for a choice, made of the facts that set it apart from the others."""

from collections.abc import Sequence

from ..rules import DRAW, Move, View
from ..words import Message, msg
from .facts import Fact, Facts, Merit, facts

_RIVALS = 4  # Choices further down the list are no temptation.
_MOST_FACTS = 2


def reason(view: View, choice: Sequence[Move], others: Sequence[Sequence[Move]]) -> Message:
    """Why `choice` rather than the `others`, of which the first is the most tempting."""
    legal = view.legal_moves()
    if legal[0].tile is None:
        return _without_a_play(view, legal[0])
    own = facts(view, choice)
    weightiest = min(own.values())
    if weightiest.merit is Merit.GOES_OUT:
        return weightiest.sentence
    if len(legal) == len(choice) == 1:
        return _joined(msg("Your only move."), weightiest.sentence)
    rivals = [facts(view, other) for other in others[:_RIVALS]]
    if rivals and not any(_beats(fact, rivals[0]) for fact in own.values()):
        # A fact that the runner-up can match is no reason for it, and must not pass for one.
        return _joined(weightiest.sentence, msg("Tends to work out best."))
    return _joined(*(fact.sentence for fact in sorted(_most_telling(own, rivals)) or [weightiest]))


def _most_telling(own: Facts, rivals: Sequence[Facts]) -> list[Fact]:
    """First what the nearest rivals lack, then the weightiest of the rest, if it is worth the words."""

    def is_worth_saying(fact: Fact) -> bool:
        if fact.merit is Merit.LAYS_A_CHAIN:
            return True  # Even a shorter one: it is what the choice is.
        if rivals and fact.merit in rivals[0] and _beats(rivals[0][fact.merit], own):
            return False
        return fact.merit <= Merit.SHEDS or any(_beats(fact, rival) for rival in rivals)

    def worth(fact: Fact) -> tuple[list[bool], int]:
        unanswered = (rival for rival in rivals if not any(_beats(said, rival) for said in chosen))
        return [_beats(fact, rival) for rival in unanswered], -fact.merit

    unsaid = set(filter(is_worth_saying, own.values()))
    chosen: list[Fact] = []
    while unsaid and len(chosen) < _MOST_FACTS:
        chosen.append(max(unsaid, key=worth))
        unsaid.remove(chosen[-1])
    return chosen


def _beats(fact: Fact, rival: Facts) -> bool:
    return fact.merit not in rival or fact.size > rival[fact.merit].size


def _without_a_play(view: View, move: Move) -> Message:
    if move == DRAW:
        return msg("You have no play, so you must draw.")
    if view.drawn:
        return msg("The {tile} cannot be played, so you pass.", tile=str(view.drawn))
    if view.board.turn.is_owed:
        return msg("You have no play and the boneyard is empty, so you pass.")
    return msg("You can add nothing more, so your chain ends here.")


def _joined(first: Message, second: Message | None = None) -> Message:
    # Translators: two whole sentences, one after the other.
    return msg("{first} {second}", first=first, second=second) if second else first

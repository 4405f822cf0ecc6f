"""One short sentence for a choice, made of the facts that set it apart from the others."""

from collections.abc import Sequence

from ..rules import DRAW, Move, View
from ..rules.words import sentence
from .facts import Fact, Facts, Merit, facts

_RIVALS = 4  # Choices further down the list are no temptation.
_CLAUSES = 2


def reason(view: View, choice: Sequence[Move], others: Sequence[Sequence[Move]]) -> str:
    """Why `choice` rather than the `others`, of which the first is the most tempting."""
    legal = view.legal_moves()
    if legal[0].tile is None:
        return _without_a_play(view, legal[0])
    own = facts(view, choice)
    if Merit.GOES_OUT in own:
        return _sentence([own[Merit.GOES_OUT].clause])
    if len(legal) == len(choice) == 1:
        return _sentence(["your only move", *(fact.clause for fact in list(own.values())[:1])])
    rivals = [facts(view, other) for other in others[:_RIVALS]]
    telling = _most_telling(own, rivals)
    if rivals and not any(_beats(own[merit], rivals[0]) for merit in telling):
        # A fact that the runner-up can match is no reason for it, and must not pass for one.
        return _sentence([own[telling[0]].clause, "comes out best over many trial deals"])
    return _sentence([fact.clause for fact in own.values() if fact.merit in telling])


def _most_telling(own: Facts, rivals: Sequence[Facts]) -> list[Merit]:
    """First the merits that the nearest rivals lack, then the weightiest of the rest."""

    def worth(fact: Fact) -> tuple[list[bool], bool, bool, int]:
        unanswered = [rival for rival in rivals if not any(_beats(own[said], rival) for said in chosen)]
        return (
            [_beats(fact, rival) for rival in unanswered],
            not any(_beats(rival[fact.merit], own) for rival in rivals[:1] if fact.merit in rival),
            any(_beats(fact, rival) for rival in rivals),
            -fact.merit,
        )

    chosen: list[Merit] = []
    while len(chosen) < min(_CLAUSES, len(own)):
        chosen.append(max((fact for fact in own.values() if fact.merit not in chosen), key=worth).merit)
    return chosen


def _beats(fact: Fact, rival: Facts) -> bool:
    return fact.merit not in rival or fact.size > rival[fact.merit].size


def _without_a_play(view: View, move: Move) -> str:
    if move == DRAW:
        return "You have no play, so you must draw."
    if view.drawn:
        return f"The {view.drawn} cannot be played, so you pass."
    if view.board.turn.is_owed:
        return "You have no play and the boneyard is empty, so you pass."
    return "Nothing more fits, so your chain ends here."


def _sentence(clauses: Sequence[str]) -> str:
    text = "; ".join(clauses)  # Each begins with a word of ours, never with a name.
    return sentence(text[0].upper() + text[1:])

"""One short sentence for a choice, made of the facts that set it apart from the others."""

from collections.abc import Sequence

from ..rules import DRAW, Move, View
from ..rules.words import sentence
from .facts import Fact, Merit, facts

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
    telling = _most_telling(own, [facts(view, other) for other in others[:_RIVALS]])
    return _sentence([fact.clause for merit, fact in own.items() if merit in telling])


def _most_telling(own: dict[Merit, Fact], rivals: list[dict[Merit, Fact]]) -> list[Merit]:
    """First the merits that the nearest rivals lack, then the weightiest of the rest."""

    def beats(merit: Merit, rival: dict[Merit, Fact]) -> bool:
        return merit not in rival or own[merit].size > rival[merit].size

    def worth(merit: Merit) -> tuple[list[bool], bool, int]:
        unanswered = [rival for rival in rivals if not any(beats(said, rival) for said in chosen)]
        wins = [beats(merit, rival) for rival in unanswered]
        return wins, any(beats(merit, rival) for rival in rivals), -merit

    chosen: list[Merit] = []
    while len(chosen) < min(_CLAUSES, len(own)):
        chosen.append(max((merit for merit in own if merit not in chosen), key=worth))
    return chosen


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

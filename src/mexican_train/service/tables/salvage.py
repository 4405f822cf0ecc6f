"""Reads a table from its entries, keeping all that it can if some are lost or altered."""

from bisect import bisect_left
from collections.abc import Sequence

from ...table import Table
from ...table.changes import Facts, restored
from ..store import Entry

_ABOUT_A_ROUND = ("deal", "keep", "moves", "scores")


def salvaged(entries: Sequence[Entry], number: int) -> tuple[Table, bool]:
    """The table at that number, and whether it is whole. Raises if not even its beginning can be read."""
    entries = list(entries)
    while (found := _table_from(entries)) is None:
        bad = bisect_left(range(len(entries)), True, key=lambda at: _table_from(entries[: at + 1]) is None)
        if bad == 0:
            raise ValueError("its first change is lost")
        del entries[bad]
    table, has_every_move = found
    return table, has_every_move and len(entries) == number - entries[0].number + 1


def _table_from(entries: Sequence[Entry]) -> tuple[Table, bool] | None:
    try:
        changes = [(entry.number, dict(entry.data)) for entry in entries]
        move_count = _drop_loose_play([facts for _, facts in changes])
        table = restored(changes)
    except (ValueError, LookupError, TypeError, AttributeError):
        return None
    if (game := table.game) is None:
        return table, True
    has_gap = len(entries) <= entries[-1].number - entries[0].number
    if has_gap and game.round_number > game.rules.round_count:
        return None  # The last round is a later game's, whose beginning is lost.
    return table, game.round.is_over or len(game.round.moves) == move_count


def _drop_loose_play(changes: Sequence[Facts]) -> int:
    """Takes out what would be read wrongly after a gap. Gives the number of moves in the last round."""
    has_rules = bool(changes[0]["game"]["rules"])
    round: list[Facts] = []  # The changes of the round that is being played.
    move_count = 0
    for facts in changes:
        if "deal" in facts and has_rules:
            for unscored in round:
                _drop(unscored, *_ABOUT_A_ROUND)
            round, move_count = [facts], 0
        if not round:
            _drop(facts, *_ABOUT_A_ROUND)  # Their deal is lost.
            continue
        if facts.get("keep", 0) > move_count:
            _drop(facts, "keep", "moves")  # They follow a move that is lost. Their scores still hold.
        move_count = facts.get("keep", move_count) + len(facts.get("moves", ()))
        round.append(facts)
        if "scores" in facts:
            round = []
    return move_count


def _drop(facts: Facts, *keys: str) -> None:
    for key in keys:
        facts.pop(key, None)

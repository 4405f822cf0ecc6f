"""Which columns label the rounds. Bare numbers make this hard, as they could be someone's scores."""

import re

from ..errors import FileError
from .heads import Column
from .labels import is_run, is_there_and_back, label, shared_stem
from .layout import is_name
from .scores import is_dash, number, shown
from .vocabulary import ALSO_NAMES, LABELS, TOTALS, folded, heading

_FIRST_ENGINES = (6, 9, 12, 15, 18)
_TOO_LONG_FOR_LUCK = 5  # No player scores 12, 11, 10, 9, 8.


def label_columns(columns: list[Column]) -> list[Column]:
    headed = [column for column in columns if column.kind in LABELS]
    unheaded = [column for column in columns if not column.head.text]
    named = [column for column in columns if is_name(column.head) and len(column.cells) > 1]
    if any(_numbers(column) for column in headed):
        # Of several, one that repeats itself is a game's number, or a player called Domino.
        best = max(headed, key=lambda column: (_could_label(column), len(set(_numbers(column)))))
        found = [
            column for column in headed if column is best or _could_label(column) or not _numbers(column)
        ]
        found += [column for column in unheaded if _is_worded(column) or _is_count(column, least=3)]
        found += [column for column in named if _is_countdown(column)]
    else:
        found = headed + ([column for column in unheaded if _could_label(column)][:1] or _under_a_name(named))
    return sorted(found, key=lambda column: column.at)


def _under_a_name(named: list[Column]) -> list[Column]:
    """The corner may hold the title, or Round in a language that we lack."""
    for column in (*named[:2], *named[-1:]):
        if _is_worded(column) or _is_count(column, _TOO_LONG_FOR_LUCK if column is named[0] else 7):
            return [column]
    if len(named) < 3:
        return []
    first = named[0]
    if re.search(r"\b(train|dominoe?s|score ?sheet)\b", folded(first.head.text)) and _could_label(first):
        return [first]
    if folded(first.head.text) in ALSO_NAMES and _is_count(first, least=2):
        return [first]
    if _is_count(first, least=3):
        problem = f"{shown(first.head.text)} could be a player, or the rounds' numbers."
        raise FileError(f"{problem} Head the rounds with Round.", first.head.place)
    return []


def _texts(column: Column) -> list[str]:
    return [cell.text for cell in column.cells.values() if not heading(cell.text) and not is_dash(cell.text)]


def _numbers(column: Column) -> list[int]:
    return [found.number for text in _texts(column) if (found := label(text))]


def _is_worded(column: Column) -> bool:
    texts = _texts(column)
    worded = {text: found for text in texts if number(text) is None and (found := label(text))}
    sure = sum(found.is_sure for found in worded.values())
    return sure > len(texts) / 2 or (len(worded) > len(texts) / 2 and shared_stem(list(worded)) is not None)


def _could_label(column: Column) -> bool:
    """In any order, or with a slip in them, labels are still small and nearly all different."""
    texts, numbers = _texts(column), _numbers(column)
    if not texts:
        return any(heading(cell.text) in TOTALS for cell in column.cells.values())
    if _is_worded(column):
        return True
    if len(numbers) < len(texts) / 2 or any(number(text) and not label(text) for text in texts):
        return False
    is_spread = len(set(numbers)) >= max(len(numbers) - 1, 2) and max(numbers) <= 19
    return is_spread or (is_run(numbers) and min(numbers) <= 18) or is_there_and_back(numbers)


def _is_count(column: Column, least: int) -> bool:
    numbers = _numbers(column)
    if len(numbers) < least or not _could_label(column):
        return False
    if is_run(numbers):
        return numbers[0] in (0, 1, *_FIRST_ENGINES) or len(numbers) >= _TOO_LONG_FOR_LUCK
    return len(numbers) >= 7 and max(numbers) <= len(numbers) + 1


def _is_countdown(column: Column) -> bool:
    numbers = _numbers(column)
    if len(numbers) < (2 if _is_worded(column) else _TOO_LONG_FOR_LUCK) or not _could_label(column):
        return False
    return is_run(numbers) and numbers[0] in _FIRST_ENGINES and numbers[1] < numbers[0]

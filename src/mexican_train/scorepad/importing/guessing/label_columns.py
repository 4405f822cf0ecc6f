"""Guesses which columns label the rounds. Bare numbers make this hard, as they could be someone's scores."""

import re
from collections import Counter

from ....words import msg
from ..headings import ALSO_NAMES, CORNERS, Heading, folded, heading
from ..labels import SETS, is_run, is_there_and_back, label
from ..plan import Part, Plan
from ..scores import is_dash, is_meant_as_score, number

_TOO_LONG_FOR_LUCK = 5  # No player scores 12, 11, 10, 9, 8.


class _Column:
    def __init__(self, plan: Plan, at: int) -> None:
        cells = plan.texts_in(at, plan.lines_of(Part.ROUND))
        texts = [text for text in cells if text and not heading(text) and not is_dash(text)]
        words = Counter(found.word for text in texts if number(text) is None and (found := label(text)))
        self.at, self.head = at, plan.heads[at]
        self.numbers = numbers = [found.number for found in map(label, texts) if found]
        self.has_scores = any(map(is_meant_as_score, cells))
        self.has_total = Heading.TOTAL in map(heading, cells)
        self.run = len(numbers) if is_run(numbers) else 0
        self.is_worded = sum(count for word, count in words.items() if count > 1 or not word) > len(texts) / 2
        # In any order, or with a slip in them, labels are still small and nearly all different.
        is_small = 2 * len(numbers) >= len(texts) and all(label(text) for text in texts if number(text))
        is_small = is_small and (min if self.run else max)(numbers or [0]) <= 19
        is_varied = len(set(numbers)) >= len(numbers) - 1 or is_there_and_back(numbers)
        self.could_label = self.is_worded or (is_small and is_varied)


def guess_label_columns(plan: Plan) -> None:
    columns = [_Column(plan, at) for at in plan.heads if at not in plan.columns]
    # Of several under Round or the like, one that does not look the part may be a player called Domino.
    headed = [each for each in columns if heading(each.head.text) in CORNERS]
    found = [c for c in headed if c.could_label and (c.is_worded or is_run(c.numbers) or len(c.numbers) > 3)]
    if not any(each.numbers for each in found):
        found += [each for each in headed if each.numbers][:1]
    scored = [each for each in columns if each.has_scores]
    for column in sorted(columns, key=lambda each: bool(each.head.text)):
        is_wanted = not plan.columns_of(Part.LABELS) and not any(each.numbers for each in found)
        if not column.could_label or heading(column.head.text):
            continue
        if not column.head.text:
            if column.is_worded or column.run > 2 or (is_wanted and (column.numbers or column.has_total)):
                found.append(column)
        elif not plan.is_ours:
            is_corner = is_wanted and len(scored) > 2 and column is scored[0]
            found += [column] if _is_no_player(plan, column, is_wanted, is_corner) else []
    plan.columns |= {column.at: Part.LABELS for column in found}


def _is_no_player(plan: Plan, column: _Column, is_wanted: bool, is_corner: bool) -> bool:
    """Under what might be a name. The corner may hold the title, or Round in a language that we lack."""
    numbers, head = column.numbers, folded(column.head.text)
    run = column.run if numbers and (numbers[0] in SETS or (is_wanted and numbers[0] <= 1)) else 0
    is_shuffled = is_wanted and len(set(numbers)) == len(numbers) >= max([7, *numbers])
    if run >= _TOO_LONG_FOR_LUCK or is_shuffled or (column.is_worded and len(numbers) > 1):
        return True
    if not is_corner:
        return False
    if (
        column.has_total
        or re.search(r"\b(train|dominoe?s|score ?sheet)\b", head)
        or (run > 1 and head in ALSO_NAMES)
    ):
        return True
    if run > 1 and numbers != [0, 1]:
        problem = msg("{text} could be a player, or the rounds' numbers.", text=column.head.quoted)
        plan.ask(problem, column.head.place, plan.grid.column_address(column.at), Part.LABELS, Part.PLAYER)
    return False

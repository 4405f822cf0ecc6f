"""Guesses each column's part: a player's, the rounds' labels, a total, or something beside the point."""

import re
from collections import Counter

from ....words import msg
from ..checks import agreement, closest_sums
from ..headings import ALSO_NAMES, CORNERS, Heading, folded, heading, is_placeholder
from ..labels import SETS, is_run, is_there_and_back, label
from ..plan import Part, Plan
from ..scores import amount, is_dash, is_meant_as_score, number

_TOO_LONG_FOR_LUCK = 5  # No player scores 12, 11, 10, 9, 8.


def guess_columns(plan: Plan) -> None:
    """Leaves alone those that have a part already."""
    body = plan.lines_of(Part.ROUND)
    _guess_labels(plan, body)
    labels = plan.columns_of(Part.LABELS)
    # Totals and remarks say nothing of what a column is, so only the rounds are looked at.
    rounds = [line for line in body if not any(heading(plan.grid.cell(line, at).text) for at in labels)]
    counts = {at: sum(map(is_meant_as_score, plan.texts_in(at, rounds))) for at in plan.heads}
    for at in range(labels[0] if plan.grid.is_turned and labels else 0):
        if counts.get(at, len(rounds)) <= max(1, len(rounds) / 4):  # A title stands in line with the names.
            plan.columns.setdefault(at, Part.IGNORED)
    heads = {at: head.text for at, head in plan.heads.items() if at not in plan.columns}
    named = [at for at, text in heads.items() if text and not heading(text)]
    scored = sorted([at for at in named if counts[at]] + plan.columns_of(Part.PLAYER))
    played = [
        line for line in rounds if any(number(plan.grid.cell(line, at).text) is not None for at in scored)
    ]
    for at in sorted(
        heads, key=lambda at: heading(heads[at]) is Heading.TOTAL or not heads[at]
    ):  # Sums last.
        scored = sorted({*scored, *filter(counts.get, plan.columns_of(Part.PLAYER))})
        if at in named and (plan.is_ours or not counts[at]):
            is_player = plan.is_ours or _lacks_scores(plan, at, scored, played or rounds)
            plan.columns[at] = Part.PLAYER if is_player else Part.IGNORED
        else:
            plan.columns[at] = _by_numbers(plan, at, [other for other in scored if other != at], played)


def _by_numbers(plan: Plan, at: int, players: list[int], lines: list[int]) -> Part:
    head, word = plan.heads[at], heading(plan.heads[at].text)
    own, *others = ([*map(amount, plan.texts_in(column, lines))] for column in (at, *players))
    numbers, rounds = [each for each in own if each is not None], list(zip(*others, strict=True))
    if word is Heading.STARTER and (plan.is_ours or not numbers):
        return Part.STARTER
    if not numbers or not rounds:
        return Part.PLAYER if head.text and not word else Part.IGNORED
    agreeing = agreement(own, closest_sums(own, rounds))
    is_sum = agreeing >= min(len(numbers), 2 + len(rounds) // 8)
    is_extreme = any(own == [pick(each or 0 for each in row) for row in rounds] for pick in (min, max))
    outs = [row for each, row in zip(own, rounds, strict=True) if each is not None and each <= 0]
    # Whoever has nothing, and only when nobody else has, is going out: a player, whatever the name.
    goes_out = bool(outs) and all(each is None or each > 0 for row in outs for each in row)
    if (is_sum and not head.text) or (word is Heading.TOTAL and agreeing and (is_sum or not goes_out)):
        return Part.TOTAL
    if not head.text or (word and len(numbers) < len(rounds)):
        # A score typed as 12,5 pushes the rest of its line along.
        strays = [line for line, each in zip(lines, own, strict=True) if each is not None]
        beyond = at + 1 in plan.heads and not plan.heads[at + 1].text
        for line in [
            line for line in strays if not head.text or (beyond and at + 1 in plan.grid.lines[line])
        ]:
            problem = msg("This number has no name over it. Add one, or look for a comma in a score.")
            plan.ask(problem, plan.grid.cell(line, at).place, plan.grid.column_address(at), Part.IGNORED)
        if len(numbers) < len(rounds) / 2 or not head.text:
            return Part.IGNORED
    if word:
        is_count = numbers == sorted(numbers) or max(numbers) == 1
        is_count = is_count and 0 <= min(numbers) <= max(numbers) <= len(rounds)
        if (goes_out and len(numbers) == len(rounds) > 1) or (
            folded(head.text).endswith("won") and not is_count
        ):
            return Part.PLAYER  # Such as Ji-won.
        if is_extreme or is_count or len(set(numbers)) == 1 < len(numbers):
            return Part.IGNORED
    elif (
        is_extreme
        and len(players) > 1 < len(numbers) - 1
        and folded(head.text) in ("min", "max", "low", "high")
    ):
        return Part.IGNORED
    elif not (agreeing == len(numbers) > 3 and len(set(numbers)) > 2) and (
        outs or _has_total(plan, at, players)
    ):
        return Part.PLAYER
    plan.note(msg("{text} was not read as a player.", text=head.quoted), head.place)
    return Part.IGNORED


def _has_total(plan: Plan, at: int, players: list[int]) -> bool:
    """False only if all the others have one."""
    totals = [line for line in plan.grid.lines if plan.heading_of(line) is Heading.TOTAL]
    own, *others = (any(plan.texts_in(column, totals)) for column in (at, *players))
    return own or len(others) < 2 or not all(others)


def _lacks_scores(plan: Plan, at: int, players: list[int], lines: list[int]) -> bool:
    """True of a player whose blank or word must be pointed out. False of a spare column or a footnote."""
    head, is_filled = plan.heads[at], any(plan.texts_in(at, lines))
    if not players:
        return not is_filled
    is_beside = at - 1 in players or at + 1 in players
    is_footnote = plan.grid.is_turned and (not is_beside or head.text.count(" ") > 1 or head.text[0] in "#`")
    if is_placeholder(head.text) or is_dash(head.text) or is_footnote:
        return False
    if len(lines) == 1 or (is_filled and players[0] < at < players[-1]):
        return True
    plan.note(msg("{text} has no scores, and was left out.", text=head.quoted), head.place)
    return False


def _guess_labels(plan: Plan, lines: list[int]) -> None:
    """Bare numbers make this hard, as they could be someone's scores."""
    cells = {at: plan.texts_in(at, lines) for at in plan.heads if at not in plan.columns}
    texts = {at: [t for t in each if t and not heading(t) and not is_dash(t)] for at, each in cells.items()}
    numbers = {at: [each.number for each in map(label, texts[at]) if each] for at in texts}
    scored = [at for at in cells if any(map(is_meant_as_score, cells[at]))]

    def could_label(at: int) -> bool:
        """In any order, or with a slip in them, labels are still small and mostly different."""
        few = 2 * len(numbers[at]) < len(texts[at]) or any(number(t) and not label(t) for t in texts[at])
        varied = len(set(numbers[at])) >= len(numbers[at]) - 1 or is_there_and_back(numbers[at])
        return _is_worded(texts[at]) or (
            not few
            and varied
            and min(numbers[at], default=0) <= 18
            and (max(numbers[at], default=0) <= 19 or is_run(numbers[at]))
        )

    # Of several under Round or the like, one that cannot be labels is a player called Domino.
    headed = [at for at in cells if heading(plan.heads[at].text) in CORNERS]
    found = [at for at in headed if could_label(at) and (is_run(numbers[at]) or len(set(numbers[at])) > 3)]
    found += [at for at in headed if _is_worded(texts[at])]
    found = found if any(numbers[at] for at in found) else found + [at for at in headed if numbers[at]][:1]
    for at in sorted(filter(could_label, cells), key=lambda at: bool(plan.heads[at].text)):
        head, own = plan.heads[at], numbers[at]
        is_first = not plan.columns_of(Part.LABELS) and not any(numbers[other] for other in found)
        is_corner = is_first and scored[2:] != [] and at == scored[0]
        has_total = Heading.TOTAL in map(heading, cells[at])
        run = len(own) if own and is_run(own) and (own[0] in SETS or (is_first and own[0] <= 1)) else 0
        if heading(head.text) or (plan.is_ours and head.text):
            continue
        if not head.text:
            is_labels = (
                (is_first and (bool(own) or has_total))
                or _is_worded(texts[at])
                or (len(own) > 2 and is_run(own))
            )
        else:
            # The corner may hold the title, or Round in a language that we lack.
            is_title = re.search(r"\b(train|dominoe?s|score ?sheet)\b", folded(head.text))
            is_known = has_total or bool(is_title) or (run > 1 and folded(head.text) in ALSO_NAMES)
            is_long = run >= _TOO_LONG_FOR_LUCK or (is_first and len(set(own)) == len(own) >= max([7, *own]))
            is_labels = is_long or (len(own) > 1 and _is_worded(texts[at])) or (is_corner and is_known)
        if is_labels:
            found.append(at)
        elif is_corner and run >= (2 if own[:1] != [0] else 3):
            problem = msg("{text} could be a player, or the rounds' numbers.", text=head.quoted)
            plan.ask(problem, head.place, plan.grid.column_address(at), Part.LABELS, Part.PLAYER)
    plan.columns |= dict.fromkeys(found, Part.LABELS)


def _is_worded(texts: list[str]) -> bool:
    words = Counter(found.word for text in texts if number(text) is None and (found := label(text)))
    return sum(count for word, count in words.items() if count > 1 or not word) > len(texts) / 2

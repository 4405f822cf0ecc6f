"""Guesses the part of each column but the labels: a player's, a total, or something beside the point."""

from ....rules.moves import MOST_PLAYERS
from ....words import msg
from ..checks import agreement, closest_sums
from ..headings import Heading, folded, heading, is_placeholder
from ..plan import Part, Plan
from ..scores import amount, is_dash, is_meant_as_score, number


def guess_columns(plan: Plan) -> None:
    """Leaves alone those that have a part already."""
    labels = plan.columns_of(Part.LABELS)
    # Totals and remarks say nothing of what a column is, so only the rounds are looked at.
    rounds = [line for line in plan.lines_of(Part.ROUND) if not plan.heading_of(line)]
    counts = {at: sum(map(is_meant_as_score, plan.texts_in(at, rounds))) for at in plan.heads}
    for at, count in counts.items():
        if plan.grid.is_turned and labels and at < labels[0] and count <= max(1, len(rounds) / 4):
            plan.columns.setdefault(at, Part.IGNORED)  # A title, which stands in line with the names.
    heads = {at: head.text for at, head in plan.heads.items() if at not in plan.columns}
    named = [at for at, text in heads.items() if text and not heading(text)]
    scored = {*filter(counts.get, named), *plan.columns_of(Part.PLAYER)}
    played = [
        line for line in rounds if any(number(plan.grid.cell(line, c).text) is not None for c in scored)
    ]
    sums_last = sorted(heads, key=lambda at: not heads[at] or heading(heads[at]) is Heading.TOTAL)
    for at in sums_last:
        others = sorted(scored - {at})[: MOST_PLAYERS + 1]
        if at in named and (plan.is_ours or not counts[at]):
            is_player = plan.is_ours or _lacks_scores(plan, at, others, played or rounds)
            plan.columns[at] = Part.PLAYER if is_player else Part.IGNORED
        else:
            plan.columns[at] = _by_numbers(plan, at, others, played)
            scored |= {at} if plan.columns[at] is Part.PLAYER else set()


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
    is_tally = min(numbers) >= 0 and max(numbers) <= (len(rounds) if numbers == sorted(numbers) else 1)
    zeros = [row for each, row in zip(own, rounds, strict=True) if each is not None and each <= 0]
    goes_out = bool(zeros) and all(each is None or each > 0 for row in zeros for each in row)

    if (is_sum and not head.text) or (word is Heading.TOTAL and agreeing and (is_sum or not goes_out)):
        return Part.TOTAL
    if not head.text or (word and len(numbers) < len(rounds)):
        _ask_about_strays(plan, at, [line for line, each in zip(lines, own, strict=True) if each is not None])
        if not head.text or len(numbers) < len(rounds) / 2:
            return Part.IGNORED
    if word:
        # Whoever goes out is a player, whatever the name. So is Seung Won, who is no tally of rounds won.
        is_player = goes_out and len(numbers) == len(rounds) > 1
        is_player |= folded(head.text).endswith("won") and not is_tally
        is_no_score = is_extreme or is_tally or len(set(numbers)) == 1 < len(numbers)
    else:
        # Max is a name, unless he always has just the same as the highest of the others.
        is_no_score = is_extreme and len(numbers) > 2 and len(players) > 1
        is_no_score &= folded(head.text) in ("min", "max", "low", "high")
        is_surely_sum = agreeing == len(numbers) > 3 and len(set(numbers)) > 2
        is_player = not (
            is_no_score or is_surely_sum or (not zeros and _alone_lacks_total(plan, at, players))
        )
    if not is_player and not is_no_score:
        plan.note(msg("{text} was not read as a player.", text=head.quoted), head.place)
    return Part.PLAYER if is_player else Part.IGNORED


def _ask_about_strays(plan: Plan, at: int, lines: list[int]) -> None:
    """A score typed as 12,5 pushes the rest of its line along, to where there is no heading."""
    is_last = at + 1 in plan.heads and not plan.heads[at + 1].text
    for line in lines:
        if not plan.heads[at].text or (is_last and at + 1 in plan.grid.lines[line]):
            problem = msg("This number has no name over it. Add one, or look for a comma in a score.")
            plan.ask(problem, plan.grid.cell(line, at).place, plan.grid.column_address(at), Part.IGNORED)


def _alone_lacks_total(plan: Plan, at: int, players: list[int]) -> bool:
    totals = [line for line in plan.grid.lines if plan.heading_of(line) is Heading.TOTAL]
    own, *others = (any(plan.texts_in(column, totals)) for column in (at, *players))
    return not own and len(others) > 1 and all(others)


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

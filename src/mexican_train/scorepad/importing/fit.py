"""Sets a reading against what the game guarantees, and asks about whoever does not fit it.

About one player goes out in each round, and a player's scores look like the other players'. A penalty, a
kitty or a count of tiles fails that, and so does an absence that was written as zeros.
"""

from collections.abc import Sequence
from itertools import groupby
from math import erfc, lgamma, log, sqrt
from statistics import fmean, pvariance

from ...words import Message, all_of, msg
from ..rows import ABSENT, Cell
from .checks import Rounds
from .plan import ABSENT_ANSWER, Column, Line, Part, Plan

Scores = Sequence[int | None]  # One player's, round by round.
# Of the logarithm of a score, as it varies between hands and between players. Games between bots gave these.
_SPREAD, _SKILL = 0.85, 0.15
# How unlikely a column must be, as minus the logarithm of its chance. Less will do if it would win.
_ODD, _ODD_TO_SAY, _ODD_TO_WIN = 9.0, 6.0, 1.5


def absences(own: Scores, others: Sequence[Scores]) -> list[int]:
    """The rounds of each run of zeros, from where somebody else went out to where somebody last did."""
    found: list[int] = []
    for is_zero, rounds in groupby(range(len(own)), lambda at: own[at] == 0):
        run = list(rounds)
        if is_zero and (shared := [at for at in run if any(_is_out(other[at]) for other in others)]):
            # Whoever is away at the start or the end is away from the first round, or to the last.
            first, last = shared[0] if run[0] else 0, shared[-1] if run[-1] < len(own) - 1 else run[-1]
            found += range(first, last + 1)
    return found


def mark_absences(plan: Plan, rounds: Rounds) -> None:
    """Where a person has said that a player's zeros are rounds that they missed."""
    rows, columns = _played(plan, rounds)
    for seat, column in enumerate(plan.columns_of(Part.PLAYER)):
        if column.was_absent and rows:
            for at in absences(columns[seat], columns[:seat] + columns[seat + 1 :]):
                rows[at][seat] = ABSENT


def ask_about_misfits(plan: Plan, rounds: Rounds, names: Sequence[str], leaders: Sequence[int]) -> None:
    players, (rows, columns) = plan.columns_of(Part.PLAYER), _played(plan, rounds)
    open_seats = [seat for seat, column in enumerate(players) if column not in plan.chosen and rows]
    # Whoever has the most zeros comes first, since those make everyone else's look shared.
    for seat in sorted(open_seats, key=lambda seat: (-columns[seat].count(0), seat not in leaders)):
        own, others, head = columns[seat], columns[:seat] + columns[seat + 1 :], players[seat].head
        leads, oddness = seat in leaders, _oddness(own, others) if len(columns) > 2 else 0
        is_outsider = leads and not any(map(_is_out, own))
        most_odd = (_ODD_TO_WIN if len(own) > 2 else _ODD_TO_SAY) if is_outsider else _ODD
        doubt = is_it_a_player(players[seat])
        if _has_false_zeros(own, others, leads):
            problem = msg(
                "{text} has zeros in rounds where somebody else went out. Did they play those rounds?",
                text=head.quoted,
            )
            answers = [Part.IGNORED, *[ABSENT_ANSWER] * any(own), Part.PLAYER]
            plan.ask(problem, head.place, players[seat].address, *answers)
        elif oddness > most_odd + log(len(columns)):
            plan.ask(doubt, head.place, players[seat].address, Part.IGNORED, Part.PLAYER)
        elif oddness > _ODD_TO_SAY + log(len(columns)):
            plan.note(doubt, head.place)
        elif leads and _loses_without(absences(own, others), own, others):
            plan.note(
                msg("{name} leads by a zero in a round where somebody else went out.", name=names[seat])
            )


def is_it_a_player(column: Column) -> Message:
    return msg("{text} does not score as the others do. Is it a player?", text=column.head.quoted)


def _has_false_zeros(own: Scores, others: Sequence[Scores], leads: bool) -> bool:
    """A hand of only the 0-0 scores nothing too, so about one round in twenty has a second zero."""
    shared = [at for at, score in enumerate(own) if score == 0 and any(_is_out(each[at]) for each in others)]
    away = absences(own, others)
    is_at_an_end = bool({0, len(own) - 1}.intersection(away))
    if own.count(0) == len(own) and (len(shared) > 1 or (len(others) + 1) ** (len(own) - 1) > 100):
        return True
    is_in_a_row = any(at + 1 in shared for at in shared)
    if len(shared) >= 3 + len(own) // 8 or (is_in_a_row and (leads or is_at_an_end)):
        return True
    if leads and len(own) - 1 in away:
        return True  # Whoever has left cannot win.
    is_doubtful = is_at_an_end or len(shared) > 1 or len(shared) == own.count(0)
    return leads and is_doubtful and _loses_without(away, own, others)


def _played(plan: Plan, rounds: Rounds) -> tuple[list[list[Cell]], list[Scores]]:
    """Without a line such as Penalties, which a person has had counted, and whose zeros say nothing."""
    extras = plan.chosen if any(line.label for line in rounds) else ()
    hands = (row for line, row in rounds.items() if line.label or line not in extras)
    rows = [row for row in hands if any(isinstance(cell, int) for cell in row)]
    return rows, [
        [cell if isinstance(cell, int) else None for cell in each] for each in zip(*rows, strict=True)
    ]


def _is_out(score: int | None) -> bool:
    return score is not None and score <= 0


def _loses_without(zeros: Sequence[int], own: Scores, others: Sequence[Scores]) -> bool:
    """If those rounds cost their highest scores, as missed ones do."""
    cost = sum(max(other[at] or 0 for other in others) for at in zeros)
    totals = [sum(filter(None, other)) for other in others if other[-1] is not None]
    return bool(zeros) and sum(filter(None, own)) + cost >= min(totals, default=0)


def ask_about_counts(plan: Plan, parts: Sequence[Column | Line], scores: Sequence[Scores]) -> None:
    """`parts` are the players or the rounds, each with its scores."""
    if counts := [parts[at] for at in _counts_of_tiles(scores) if parts[at] not in plan.chosen]:
        names = all_of(each.name for each in counts)
        problem = msg("{names} look like counts, and not like scores. Leave them out?", names=names)
        plan.ask(problem, None, ",".join(each.address for each in counts), Part.IGNORED, str(counts[0].part))


def _counts_of_tiles(columns: Sequence[Scores]) -> list[int]:
    """Half of the columns, if those are far smaller, and have their zeros where the other half has."""
    every, half = [*range(len(columns))], len(columns) // 2
    by_size = sorted(every, key=lambda at: max(filter(None, columns[at]), default=0))
    choices = every[1::2], every[::2], every[half:], every[:half], sorted(by_size[:half])
    for counts in sorted(choices, key=lambda part: sum(n or 0 for at in part for n in columns[at])):
        halves = counts, {*every} - {*counts}
        small, large = ([(at, n) for each in part for at, n in enumerate(columns[each])] for part in halves)
        zeros, outs = ({at for at, n in part if _is_out(n)} for part in (small, large))
        is_small = 0 < 3 * sum(n or 0 for _, n in small) < sum(n or 0 for _, n in large)
        if is_small and zeros <= outs and len(outs) <= 3 * len(zeros) > 0 and len(counts) == half > 1:
            return counts
    return []


def _oddness(own: Scores, others: Sequence[Scores]) -> float:
    """How unlikely it is that a player never goes out, scores so little or much, and so regularly."""
    logs, theirs = ([log(s) for c in each for s in c if s and s > 0] for each in ([own], others))
    if not logs or len(theirs) < 2:
        return 0
    ends = sum(
        score is not None and any(_is_out(other[at]) for other in others) for at, score in enumerate(own)
    )
    never_out = 0 if any(map(_is_out, own)) else ends * log(1 + 1 / len(others))
    error = sqrt(_SPREAD**2 * (1 / len(logs) + 1 / len(theirs)) + _SKILL**2)
    level = -log(max(1e-99, erfc(abs(fmean(logs) - fmean(theirs)) / error / sqrt(2))))
    share = min(1, max(0.002, pvariance(logs) / max(0.1, min(pvariance(theirs), _SPREAD**2 / 2))))
    numbers = [score for score in own if score]
    in_fives = all(n % 5 == 0 for n in numbers) and any(n and n % 5 for other in others for n in other)
    pattern = in_fives * len(numbers) * log(5) + (numbers == sorted(numbers)) * lgamma(len(numbers) + 1)
    return never_out + level + (len(logs) - 1) / 2 * (share - 1 - log(share)) + pattern / 2

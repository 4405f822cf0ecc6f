"""Guesses each line's part: a round, a total, or something beside the point."""

from collections import Counter

from ....words import msg
from ...names import name_key
from ...sheet import MOST_ROUNDS
from ..checks import added, mostly_agree
from ..errors import FileError
from ..headings import CORNERS, Heading, folded, heading
from ..labels import SETS, Label, is_there_and_back, label
from ..plan import Part, Plan
from ..scores import is_dash, is_meant_as_score, is_score
from .layout import likeness

_BY_HEADING = {
    Heading.TOTAL: Part.TOTAL,
    Heading.SCORE: Part.TOTAL,
    Heading.START: Part.START,
    Heading.LEFT: Part.LEFT,
    Heading.WINNER: Part.WINNER,
}


def guess_lines(plan: Plan) -> None:
    lines, columns = plan.lines_of(Part.ROUND), plan.columns_of(Part.LABELS)
    labels = {
        line: [*filter(None, (label(plan.grid.cell(line, at).text) for at in columns))] for line in lines
    }
    words = Counter(found.word for each in labels.values() for found in each)
    for line in lines:
        sure = [found for found in reversed(labels[line]) if not found.word or words[found.word] > 1]
        if sure and plan.heading_of(line) is not Heading.TOTAL:
            plan.labels[line] = max(sure, key=lambda found: found.is_engine)  # An engine says more.
    last = max((line for line in lines if any(plan.amounts_in(line))), default=0)
    rounds: list[int] = []
    for line in lines:
        if line not in plan.chosen_lines:
            plan.lines[line] = _by_text(plan, line, rounds) or _by_sums(plan, line, rounds, line == last)
        rounds += [line] * (plan.lines[line] is Part.ROUND)
        if len(rounds) > MOST_ROUNDS:
            raise FileError(msg("A sheet has at most {most} rounds.", most=MOST_ROUNDS), plan.place_of(line))
    _check_repeats(plan)


def _by_text(plan: Plan, line: int, rounds: list[int]) -> Part | None:
    """None for numbers that do not say what they are."""
    names = [name_key(plan.heads[at].text) for at in plan.columns_of(Part.PLAYER)]
    texts, head, word = (
        [cell.text for cell in plan.scores_in(line)],
        plan.label_text(line),
        plan.heading_of(line),
    )
    has_scores = any(is_meant_as_score(text) and not is_dash(text) for text in texts)
    if not has_scores and not plan.columns_of(Part.LABELS):
        word = next(filter(None, (heading(cell.text) for cell in plan.grid.lines[line].values())), None)
    if word in _BY_HEADING and line not in plan.labels:
        return _BY_HEADING[word]
    # Standings may follow the table after a gap, with one name to a line.
    is_apart = rounds and any(at not in plan.grid.lines for at in range(rounds[-1], line))
    if is_apart and sum(name_key(text) in names and not is_score(text) for text in (head, *texts)) == 1:
        return Part.IGNORED
    if line in plan.labels:
        return Part.ROUND
    if (word and word not in CORNERS) or (plan.labels and folded(head) in ("min", "max")):
        return Part.IGNORED
    if has_scores:
        return None
    if sum(map(likeness, texts)) > 1 and any(at > line for at in plan.labels or plan.lines):
        if [*map(name_key, texts)] != names:
            problem = msg("The names change here, as if another game began. Keep each game in its own file.")
            plan.ask(problem, plan.place_of(line), plan.grid.line_address(line), Part.IGNORED)
        return Part.IGNORED
    is_in_words = all(text and not is_dash(text) for text in texts) and not plan.labels and not head
    return Part.ROUND if is_in_words else Part.IGNORED


def _by_sums(plan: Plan, line: int, rounds: list[int], is_last: bool) -> Part:
    """A line that repeats the sums above it is a total, whatever it is called."""
    written, place, address = plan.amounts_in(line), plan.place_of(line), plan.grid.line_address(line)
    since = max((at for at in plan.lines_of(Part.TOTAL) if at < line), default=0)
    played = {at: row for at in rounds if any(row := plan.amounts_in(at))}
    latest = [row for at, row in played.items() if at > since]
    sums = added([*map(plan.amounts_in, plan.lines_of(Part.START)), *played.values()], len(written))
    is_sum = any(written) and (
        written == sums or (len(latest) > 1 and written == added(latest, len(written)))
    )
    is_near = len(played) >= 3 and mostly_agree(written, sums)  # A total with a slip in it.
    if plan.labels or plan.label_text(line):
        if is_sum or is_near or all(cell.text.startswith("=") for cell in plan.scores_in(line)):
            return Part.TOTAL
        problem = msg("These numbers are neither labelled as a round, nor the total of those before them.")
        plan.ask(problem, place, address, Part.ROUND, Part.TOTAL if played else Part.START, Part.IGNORED)
        return Part.IGNORED
    is_sum = is_sum and len(played) >= 2
    if (is_sum or (is_last and is_near)) and (0 not in written or (is_last and len(played) > 2)):
        if not since:
            plan.note(msg("This adds up the rounds before it, so it was read as a total."), place)
        return Part.TOTAL
    # Each is within a quarter of its sum, and together they are more than in any round.
    is_large = (
        is_last
        and len(played) >= 3
        and sum(filter(None, written)) > max(sum(filter(None, row)) for row in played.values())
    )
    if is_sum or (
        is_large and all(abs((a or 0) - b) <= max(10, b / 4) for a, b in zip(written, sums, strict=True))
    ):
        plan.ask(
            msg("This could be a round, or the total of those before it."),
            place,
            address,
            Part.ROUND,
            Part.TOTAL,
        )
    return Part.ROUND


def _check_repeats(plan: Plan) -> None:
    """One double may be played again. A round's number twice, or a run of doubles, is something else."""
    labels = {line: plan.labels[line] for line in plan.lines_of(Part.ROUND) if line in plan.labels}
    numbers = [found.number for found in labels.values()]
    first: dict[Label, int] = {}
    repeats = [line for line, found in labels.items() if first.setdefault(found, line) != line]
    if not repeats or plan.is_ours or repeats[0] in plan.chosen_lines or is_there_and_back(numbers):
        return
    for line in repeats:
        is_copy = any(plan.amounts_in(line)) and plan.amounts_in(line) == plan.amounts_in(first[labels[line]])
        if (
            (labels[line].is_engine or numbers[0] in SETS)
            and not is_copy
            and len(repeats) <= max(1, len(labels) // 6)
        ):
            plan.note(msg("This double is here twice, and both rounds were counted."), plan.place_of(line))
        else:
            problem = msg(
                "This round is on the sheet twice. Correct its label, or keep each game in its own file."
            )
            plan.ask(problem, plan.place_of(line), plan.grid.line_address(line), Part.ROUND, Part.IGNORED)

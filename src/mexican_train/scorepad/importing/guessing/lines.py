"""Guesses each line's part: a round, a total, or something beside the point."""

import re
from collections import Counter

from ....words import msg
from ...names import name_key
from ...sheet import MOST_ROUNDS
from ..checks import added, mostly_agree
from ..errors import FileError
from ..fit import ask_about_counts
from ..headings import CORNERS, Heading, folded, heading
from ..labels import SETS, Label, is_label, is_there_and_back, label
from ..plan import Line, Part, Plan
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
    lines = plan.lines_of(Part.ROUND)
    labels = {line: [found for cell in line.margin if (found := label(cell.text))] for line in lines}
    words = Counter(found.word for each in labels.values() for found in each)
    for line in lines:
        sure = [found for found in reversed(labels[line]) if not found.word or words[found.word] > 1]
        if sure and line.heading is not Heading.TOTAL:
            line.label = max(sure, key=lambda found: found.is_engine)  # An engine says more.
    labelled = [line for line in lines if line.label]
    last = next((line for line in reversed(lines) if any(line.amounts)), None)
    rounds: list[Line] = []
    for line in lines:
        if line not in plan.chosen:
            part = _by_text(plan, line, rounds, labelled)
            line.part = part or _by_sums(plan, line, rounds, bool(labelled or line.margin), line is last)
        if line.part is Part.ROUND:
            rounds.append(line)
        if len(rounds) > MOST_ROUNDS:
            raise FileError(msg("A sheet has at most {most} rounds.", most=MOST_ROUNDS), line.place)
    played = [line for line in rounds if any(line.amounts)]
    forms = Counter(re.sub(r"\d", "", line.name) for line in played)
    if len(forms) == 2 == len(played) / max(forms.values()) and not plan.is_ours:  # As Round 1 and Tiles 1.
        ask_about_counts(plan, played, [line.amounts for line in played])
    _check_repeats(plan, {line: line.label for line in rounds if line.label})


def _by_text(plan: Plan, line: Line, rounds: list[Line], labelled: list[Line]) -> Part | None:
    """None for numbers that do not say what they are."""
    names = [name_key(column.name) for column in plan.columns_of(Part.PLAYER)]
    texts = [cell.text for cell in line.scores]
    head, word = line.margin[0].text if line.margin else "", line.heading
    has_scores = any(is_meant_as_score(text) and not is_dash(text) for text in texts)
    if not plan.columns_of(Part.LABELS):
        # Beside scores only Total counts, as under a column of dates.
        words = (heading(line[column].text) for column in plan.columns)
        word = next((each for each in words if each is Heading.TOTAL or (each and not has_scores)), None)
    if word in _BY_HEADING and not line.label:
        return _BY_HEADING[word]
    # Standings may follow the table after a gap, with one name to a line.
    is_apart = rounds and any(at not in plan.grid.lines for at in range(rounds[-1].at, line.at))
    if is_apart and sum(name_key(text) in names and not is_score(text) for text in (head, *texts)) == 1:
        return Part.IGNORED
    # Words for each player, such as their partner or a tick. Other names halfway down are another game.
    is_about_players = not has_scores and any(map(likeness, texts)) and not any(map(is_label, texts))
    has_known_words = {*map(name_key, texts)} <= {*names, ""} or len({*texts}) < len(texts) or not rounds
    if is_about_players and has_known_words and head and not is_label(head):
        return Part.IGNORED
    if line.label:
        return Part.ROUND
    if (word and word not in CORNERS) or (labelled and folded(head) in ("min", "max")):
        return Part.IGNORED
    if has_scores:
        return None
    if sum(map(likeness, texts)) > 1 and line.at < (labelled or plan.lines)[-1].at:
        if [*map(name_key, texts)] != names:
            problem = msg("The names change here, as if another game began. Keep each game in its own file.")
            plan.ask(problem, line.place, line.address, Part.IGNORED)
        return Part.IGNORED
    is_in_words = all(text and not is_dash(text) for text in texts) and not labelled and not head
    return Part.ROUND if is_in_words else Part.IGNORED


def _by_sums(plan: Plan, line: Line, rounds: list[Line], needs_label: bool, is_last: bool) -> Part:
    """A line that repeats the sums above it is a total, whatever it is called."""
    written = line.amounts
    since = max((total.at for total in plan.lines_of(Part.TOTAL) if total.at < line.at), default=0)
    played = {each.at: row for each in rounds if any(row := each.amounts)}
    latest = [row for at, row in played.items() if at > since]
    sums = added([*(start.amounts for start in plan.lines_of(Part.START)), *played.values()], len(written))
    is_sum = any(written) and (written == sums or (len(latest) > 1 and written == added(latest, len(sums))))
    is_near = len(played) >= 3 and mostly_agree(written, sums)  # A total with a slip in it.
    if needs_label:
        if is_sum or is_near or all(cell.text.startswith("=") for cell in line.scores):
            return Part.TOTAL
        problem = msg("These numbers are neither labelled as a round, nor the total of those before them.")
        if line.margin:
            problem = msg(
                "{text} is neither a round nor a total. Do its numbers count?", text=line.margin[0].quoted
            )
        answers = (Part.ROUND, Part.TOTAL if played else Part.START, Part.IGNORED)
        plan.ask(problem, line.place, line.address, *answers)
        return Part.IGNORED
    is_sum, could_end = is_sum and len(played) >= 2, is_last and len(played) >= 3
    if (is_sum and 0 not in written) or (could_end and (is_sum or is_near)):
        if not since:
            plan.note(msg("This adds up the rounds before it, so it was read as a total."), line.place)
        return Part.TOTAL
    is_largest = all(sum(filter(None, written)) > sum(filter(None, row)) for row in played.values())
    is_roughly_sum = all(abs((a or 0) - b) <= max(10, b / 4) for a, b in zip(written, sums, strict=True))
    if is_sum or (could_end and is_largest and is_roughly_sum):
        problem = msg("This could be a round, or the total of those before it.")
        plan.ask(problem, line.place, line.address, Part.ROUND, Part.TOTAL)
    return Part.ROUND


def _check_repeats(plan: Plan, labels: dict[Line, Label]) -> None:
    """One double may be played again. A round's number twice, or a run of doubles, is something else."""
    numbers = [found.number for found in labels.values()]
    first: dict[Label, Line] = {}
    repeats = [line for line, found in labels.items() if first.setdefault(found, line) is not line]
    if not repeats or plan.is_ours or repeats[0] in plan.chosen or is_there_and_back(numbers):
        return
    are_few = len(repeats) <= max(1, len(labels) // 6)
    for line in repeats:
        is_copy = any(line.amounts) and line.amounts == first[labels[line]].amounts
        if (labels[line].is_engine or numbers[0] in SETS) and are_few and not is_copy:
            plan.note(msg("This double is here twice, and both rounds were counted."), line.place)
        else:
            problem = msg(
                "This round is on the sheet twice. Correct its label, or keep each game in its own file."
            )
            plan.ask(problem, line.place, line.address, Part.ROUND, Part.IGNORED)

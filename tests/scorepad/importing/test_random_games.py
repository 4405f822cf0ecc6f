"""Random games in random layouts, since chance likenesses are what fool a reader."""

import csv
import io
from random import Random

from mexican_train.scorepad.importing import FileError

from .kit import totals

NAMES = [
    "Ann",
    "Max",
    "Min",
    "May",
    "J.R.",
    "Zoë",
    "D",
    "R",
    "Win",
    "Player 1",
    "Ed 2",
    "Pip",
    "Ronda",
    "Lee, B",
]
LABELS = ["{engine}", "{engine}-{engine}", "Dbl-{engine}", "Round {number}", "{number}", None]
TITLES = [[], [["Game night 12/25"], []], [["Double 12"], ["Date", "3/3/26"]]]


def random_game(rng):
    names = rng.sample(NAMES, rng.choice([2, 2, 3, 4, 6, 14]))
    label, has_winners = rng.choice(LABELS), rng.random() < 0.3
    out, worst = rng.choice([0, 0, -5]), rng.choice([15, 70])
    rounds = [[rng.randint(1, worst) for _ in names] for _ in range(rng.choice([1, 2, 3, 5, 13]))]
    lines = [[rng.choice(["Round", ""]), *names, "Winner" if has_winners else ""]]
    for index, scores in enumerate(rounds):
        scores[seat := rng.randrange(len(names))] = out
        head = label and label.format(engine=12 - index, number=index + 1)
        lines.append([head, *(score or "out" for score in scores), names[seat] if has_winners else ""])
    sums = [sum(column) for column in zip(*rounds, strict=True)]
    if len(rounds) > 2 and rng.random() < 0.7:
        lines.append([rng.choice(["Total", ""]), *sums, ""])
    lines = lines if label else [line[1:] for line in lines]
    lines = list(zip(*lines, strict=True)) if rng.random() < 0.4 else lines
    text = io.StringIO()
    csv.writer(text, delimiter=rng.choice(",;\t")).writerows([*rng.choice(TITLES), *lines])
    return text.getvalue(), dict(zip(names, sums, strict=True))


def test_no_game_is_misread_and_hardly_any_is_refused():
    rng, refused = Random(1), []
    for _ in range(400):
        text, right = random_game(rng)
        try:
            assert totals(text.encode()) == right, text
        except FileError as error:
            assert error.answers, text
            refused.append((text, str(error)))
    assert len(refused) <= 6, refused

"""Sheets of games that bots really played, with the things that people add to them."""

import csv
import io
from functools import cache
from random import Random
from typing import NamedTuple

from mexican_train import Game, Rules, bots
from mexican_train.scorepad.importing import preview

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Zoë", "Max", "Mary Lou", "J.R."]
TABLES = [2, 3, 4, 4, 5, 6, 8]


class Sample(NamedTuple):
    text: str
    totals: dict[str, int]
    winners: list[str]
    absent: str | None
    missed: tuple[int, ...]
    scores: dict[str, list[int]]

    @property
    def _others_in_missed(self):
        return [[own[at] for name, own in self.scores.items() if name != self.absent] for at in self.missed]

    @property
    def shows_absence(self):
        """In a round that nobody went out of, the absentee's zero is just what going out looks like."""
        return all(0 in others for others in self._others_in_missed)

    @property
    def charged(self):
        """The winners if a latecomer is charged each missed round's highest score. A leaver cannot win."""
        if not self.absent or len(self.scores[self.absent]) - 1 in self.missed:
            return self.winners
        totals = self.totals | {self.absent: self.totals[self.absent] + sum(map(max, self._others_in_missed))}
        return [name for name in totals if totals[name] == min(totals.values())]


@cache
def real_rounds(players, games=1):
    """Each seat's score and count of tiles."""
    rounds = []
    for seed in range(games):
        game, bot = Game.new(Rules.classic(players, highest=12), seed=seed), bots.make("greedy", seed=seed)
        while not game.is_over:
            if game.round.is_over:
                game = game.next_round()
            game = game.after(bot.choose(game.view(game.round.turn)))
            if game.round.is_over:
                rounds.append(list(zip(game.round.scores(), map(len, game.round.hands), strict=True)))
    return rounds


def made_up(kind, seed, games=1):
    rng = Random(f"{kind} {seed}")
    names = rng.sample(NAMES, rng.choice(TABLES[kind == "zeros" :]))
    count = rng.choice([3, 4, 5, 7, 10, 13, 13])
    absent = rng.choice(names) if kind == "zeros" else None
    away = rng.randint(1, count)
    away = rng.choice([range(count), range(away), range(count - away, count)]) if absent else ()
    scores, tiles = {name: [] for name in names}, {name: [] for name in names}
    for at in range(count):
        seated = [name for name in names if name != absent or at not in away]
        hands = rng.sample(rng.choice(real_rounds(len(seated), games)), len(seated))
        for name in names:
            score, held = hands[seated.index(name)] if name in seated else (0, 0)
            scores[name].append(score)
            tiles[name].append(held)
    totals = {name: sum(own) for name, own in scores.items()}
    columns = [[name, *own] for name, own in scores.items()]
    rows = []
    if kind == "words":
        columns, rows = _with_words(rng, columns, scores, count)
    elif kind == "numbers":
        columns, rows = _with_numbers(rng, columns, tiles, count)
    labels = rng.choice([
        ["Round", *range(12, 12 - count, -1)],
        ["", *(f"Hand {at + 1}" for at in range(count))],
        ["Date", *["3/6/2026"] * count],
        ["Runde", *range(1, count + 1)],
        None,
    ][: 2 if rows else 5])  # fmt: skip
    if labels and rng.random() < 0.4:
        labels = [*labels, "Total"]
        columns = [[*column, totals.get(column[0], "")] for column in columns]
    lines = [list(line) for line in zip(*filter(None, [labels]), *columns, strict=True)]
    for at, row in rows:
        lines.insert(at, row)
    text = io.StringIO()
    csv.writer(text).writerows(zip(*lines, strict=True) if rows or rng.random() < 0.3 else lines)
    lowest = min(total for name, total in totals.items() if name != absent)
    winners = [name for name in names if totals[name] == lowest and name != absent]
    return Sample(text.getvalue(), totals, winners, absent, tuple(away), scores)


def _with_words(rng, columns, scores, count):
    """A column of words for the rounds, or a line of words for the players."""
    names = list(scores)
    if rng.random() < 0.25:
        others = rng.choice([names[1:] + names[:1], [rng.choice(["TRUE", "FALSE"]) for _ in names]])
        heads = rng.choice([["Partner"], ["Paid"], ["Opponent 1", "Opponent 2"]])
        return columns, [(rng.choice([1, count + 1]), [head, *others]) for head in heads]
    went_out = [min(names, key=lambda name: scores[name][at]) for at in range(count)]
    for _ in range(rng.choice([1, 1, 2])):
        words = rng.choice(
            [("TRUE", "FALSE"), ("yes", "no"), ("x", ""), ("✓", ""), ("Y", "N"), ("Kim", "Lou", "Pat")]
        )
        extra = rng.choice([
            [rng.choice(["", "Out", "Who", "Went out", "Caller", "Fertig", "Winner"]), *went_out],
            [rng.choice(["", "Late night", "Partner", "Checked", "Blocked?"]), *rng.choices(words, k=count)],
        ])  # fmt: skip
        columns.insert(rng.choice([0, len(columns), len(columns), rng.randrange(len(columns))]), extra)
    return columns, []


def _with_numbers(rng, columns, tiles, count):
    if rng.random() < 0.1:
        rows = [[f"Left {at + 1}", *(own[at] for own in tiles.values())] for at in range(count)]
        return columns, [(2 * at + 2, row) for at, row in enumerate(rows)]
    if rng.random() < 0.25:
        counts = [[f"{name} tiles", *own] for name, own in tiles.items()]
        beside = [column for pair in zip(columns, counts, strict=True) for column in pair]
        return rng.choice([columns + counts, beside]), []
    fine = rng.choice([10, 25, 50])
    numbers = rng.choice([
        rng.choices([0, fine], [4, 1], k=count),
        rng.choices(["", fine], [3, 1], k=count),
        rng.choices([0, 1], k=count),
        rng.choices([1, 2, 3, 4, 5], k=count),
        [rng.choice([1, 2, 5])] * count,
        [5 * (at + 1) for at in range(count)],
        rng.choices(range(8, 16), k=count),
    ])  # fmt: skip
    extra = [rng.choice(["Penalties", "Kitty", "Pot", "Strafe", "Drawn", "Bonus"]), *numbers]
    columns.insert(rng.choice([len(columns), len(columns), rng.randrange(len(columns))]), extra)
    return columns, []


def answered(sample):
    """The sheet, with each question answered by someone who was there."""
    choices = {}
    while True:
        shown = preview(sample.text.encode(), choices)
        if "problem" not in shown:
            return shown
        question, answers = shown["question"], shown["answers"]
        assert answers, shown["problem"]
        assert question not in choices
        heads = {column["address"]: column["head"] for column in shown["plan"]["columns"]}
        name = heads.get(question)
        if name is not None and name == sample.absent:
            wanted = ["absent", "ignored"]
        else:
            wanted = ["player"] if name in sample.totals else ["labels", "ignored", "scores", "unplaced"]
        choices[question] = next(each for each in wanted if each in answers)

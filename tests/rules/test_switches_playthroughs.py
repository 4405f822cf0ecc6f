"""A stored round of each preset, with what each seat saw, so that no change to the rules goes unnoticed.

After a change that is meant: python -m tests.rules.test_switches_playthroughs, and read the diff.
"""

from pathlib import Path
from random import Random

import pytest

from mexican_train.rules import Game, Round, Rules
from mexican_train.rules.moves import train_label
from mexican_train.rules.presets import PRESETS
from tests.kit import NAMES

FOLDER = Path(__file__).parent / "playthroughs"
PLAYERS = 3


def spaced(items):
    return " ".join(map(str, items))


def seen(view):
    ends = [f"{'/'.join(map(str, train.ends))}{'*' * train.has_marker}" for train in view.trains]
    doubles = [f"{d.number}@{train_label(d.train)}x{d.needs}" for d in view.open_doubles]
    return (
        f"  seat {view.seat}: ends {spaced(ends)} | open {spaced(doubles) or '-'}"
        f" | held {spaced(view.hand_sizes)} | left {view.boneyard_size}"
        f" | hand {spaced(view.hand) or '-'} | may {spaced(view.legal_moves()) or '-'}"
    )


def playthrough(preset, deal, moves):
    round = Round.dealt(Rules.preset(preset, PLAYERS), deal, tuple(NAMES[:PLAYERS]))
    lines = [f"rules: {round.rules!r}", f"engine: {deal.engine}", f"starter: {deal.starter}"]
    lines += [*(f"hand: {spaced(hand)}" for hand in deal.hands), f"boneyard: {spaced(deal.boneyard)}"]
    for move in moves:
        lines += [seen(round.view(seat)) for seat in range(PLAYERS)]
        before, round = round, round.after(move)
        lines += [
            f"move: {move}",
            f"  {spaced(event.kind for event in round.history[len(before.history) :])}",
        ]
    assert round.is_over
    return "\n".join([*lines, f"scores: {spaced(round.scores())}", ""])


@pytest.mark.parametrize("preset", PRESETS)
def test_the_stored_round_plays_as_it_did(preset):
    stored = (FOLDER / f"{preset}.txt").read_text(encoding="utf-8")

    def facts(key):
        return [line.split()[1:] for line in stored.splitlines() if line.startswith(f"{key}:")]

    [[engine]], [[starter]], [boneyard] = facts("engine"), facts("starter"), facts("boneyard")
    start = Round.from_deal(Rules.preset(preset, PLAYERS), int(engine), int(starter), facts("hand"), boneyard)
    assert playthrough(preset, start.deal, [move for [move] in facts("move")]) == stored


if __name__ == "__main__":
    for preset in PRESETS:
        round, rng = Game.new(Rules.preset(preset, PLAYERS), seed=4).round, Random(4)
        while not round.is_over:
            plays = [move for move in round.legal_moves() if move.tile]
            round = round.after(rng.choice(plays or round.legal_moves()))
        (FOLDER / f"{preset}.txt").write_text(playthrough(preset, round.deal, round.moves), encoding="utf-8")

import pytest

from benchmarks.game_length import counted_moves
from mexican_train.manual import length
from mexican_train.rules import Rules
from mexican_train.rules.presets import PRESETS


@pytest.mark.parametrize(("preset", "players"), [*((name, 4) for name in PRESETS), ("classic", 12)])
def test_the_estimate_is_near_the_moves_that_bots_make(preset, players):
    rules = Rules.preset(preset, players)
    assert length.moves_a_round(rules) == pytest.approx(counted_moves(rules, rounds=20, seed=7), rel=0.25)


def test_bots_are_quicker_than_people():
    assert (
        length.game_minutes(Rules.classic(4), people=1) < length.game_minutes(Rules.classic(4), people=4) / 2
    )


@pytest.mark.parametrize(
    ("minutes", "said"),
    [
        (0.4, "1 minute"),
        (7.2, "7 minutes"),
        (23, "25 minutes"),
        (58, "1 hour"),
        (77, "1¼ hours"),
        (140, "2½ hours"),
        (410, "7 hours"),
    ],
)
def test_a_length_is_rounded_as_people_say_it(monkeypatch, minutes, said):
    monkeypatch.setattr(length, "game_minutes", lambda rules, people: minutes)
    assert str(length.game_length(Rules.classic(4), 4)) == f"about {said}"

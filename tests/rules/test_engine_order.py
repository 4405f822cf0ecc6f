import pytest

from mexican_train import Rules, RulesError, read_record, write_record
from tests.kit import played_game


@pytest.mark.parametrize("engine", ["set_aside", "hunted"])
@pytest.mark.parametrize(
    ("switches", "engines"),
    [
        ({"engine_order": "down"}, [3, 2, 1, 0]),
        ({"engine_order": "up"}, [0, 1, 2, 3]),
        ({"engine_order": "up", "rounds": 2}, [0, 1]),
        ({"engine_order": "down_and_up"}, [3, 2, 1, 0, 1, 2, 3]),
        ({"engine_order": "down_and_up", "rounds": 5}, [3, 2, 1, 0, 1]),
        ({"engine_order": "down_and_up", "first_engine": 0}, [0]),
    ],
)
def test_a_game_and_its_record_take_the_engines_in_order(engine, switches, engines):
    game = played_game(Rules.classic(2, engine=engine, **{"first_engine": 3, **switches}), seed=1)
    assert [round.deal.engine for round in game.finished] == engines
    assert read_record(write_record(game)).finished == game.finished


def test_the_longest_game_has_37_rounds():
    assert Rules.classic(14, engine_order="down_and_up", rounds=37).round_count == 37
    with pytest.raises(RulesError, match="last for 19 rounds, not 20"):
        Rules.classic(14, engine_order="up", rounds=20)


@pytest.mark.parametrize("order", ["up", "down_and_up"])
def test_the_highest_double_held_follows_no_order(order):
    with pytest.raises(RulesError, match="use engine_order=down"):
        Rules.preset("club", engine_order=order)

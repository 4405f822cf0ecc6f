import pytest

from mexican_train.rules import Round, Rules
from tests.kit import cases, legal


@pytest.mark.parametrize("case", cases("positions.json"), ids=lambda case: case["why"])
def test_position(case):
    round = Round.from_deal(Rules.classic(len(case["deal"]["hands"]), **case["rules"]), **case["deal"])
    for move in case["moves"]:
        round = round.after(move)

    then = case["then"]
    if "scores" in then:
        assert round.is_over
        assert round.scores() == then["scores"]
    else:
        assert (round.turn, legal(round)) == (then["turn"], set(then["legal"]))

import pytest

from tests.kit import position


@pytest.mark.parametrize(("doubles_count", "score"), [("pips", 10 + 7 + 25), ("twice", 20 + 7 + 25)])
def test_a_double_may_count_twice_but_not_the_double_blank(doubles_count, score):
    round = position("6-5", "5-5 4-3 0-0", moves="6-5@0", doubles_count=doubles_count, double_blank=25)
    assert round.scores() == [0, score]

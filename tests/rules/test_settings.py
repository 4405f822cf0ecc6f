import pytest
from hypothesis import given

from mexican_train import Round, Rules, RulesError
from mexican_train.rules.presets import PRESETS
from tests.kit import any_rules


def test_the_deal_follows_the_number_of_players():
    deals = [(rules.highest, rules.hand_size) for rules in map(Rules.classic, range(2, 15))]
    assert deals == [(9, 8)] * 2 + [(12, 12)] * 3 + [(12, 10)] * 2 + [(15, 11)] * 4 + [(18, 11)] * 2


@pytest.mark.parametrize("name", PRESETS)
def test_each_preset_can_be_played_by_all_whom_it_seats(name):
    for players in range(2, PRESETS[name].most_players + 1):
        assert Rules.preset(name, players).players == players


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ({"players": 14, "highest": 9}, "need 154 tiles.* has 54 .*use highest=18 or hand_size=3"),
        ({"players": 14, "highest": 6, "hand_size": 2, "engine": "hunted"}, r"use highest=9\.$"),
        ({"players": 1}, "from 2 to 14, not 1"),
        ({"players": "4"}, "whole number"),
        ({"highest": 19}, "from 6 to 18"),
        ({"hand_size": True}, "whole number"),
        ({"rounds": 14}, "rounds=13 or fewer"),
        ({"first_engine": 13}, "first_engine=12 or lower"),
        ({"opening": "singel"}, "Did you mean single?"),
        ({"chicken_feet": "shared"}, "Did you mean chicken_foot?"),
        ({"must_play_drawn": "no"}, "true or false"),
        ({"starter": "engine_holder"}, "use engine=hunted"),
        ({"engine": "highest_held", "first_engine": 9}, "leave first_engine unset"),
        ({"engine": "hunted", "hand_size": 1}, "hand_size=2"),
        ({"open_doubles": "optional", "chicken_foot": "shared"}, "chicken_foot=off"),
        ({"name": "boxed", "players": 9}, "seat 2 to 8"),
        ({"name": "clubs"}, "Did you mean club?"),
    ],
)
def test_impossible_rules_are_refused_with_the_nearest_that_work(arguments, reason):
    with pytest.raises(RulesError, match=reason):
        Rules.preset(**{"name": "classic", **arguments})


@given(any_rules)
def test_rules_come_back_from_their_switches_and_their_repr(rules):
    assert Rules.classic(rules.players, **rules.switches()) == rules == eval(repr(rules))


@pytest.mark.parametrize(
    ("hands", "reason"),
    [
        ([["6-5"], ["5-6"]], "dealt twice"),
        ([["6-6"], ["6-5"]], "is the engine too"),
        ([["7-5"], ["6-5"]], "not in a double-6 set"),
        ([["6-4"], ["6-5"]], "0-0 is missing"),
        ([["6-4"], []], "no tiles"),
        ([["6-4"]], "for 2 players"),
        ([["six"], ["6-5"]], "not a tile"),
    ],
)
def test_a_deal_must_be_exactly_the_set(hands, reason):
    with pytest.raises(RulesError, match=reason):
        Round.from_deal(Rules.classic(2, highest=6), 6, 0, hands, [])

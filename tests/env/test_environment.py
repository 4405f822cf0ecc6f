import subprocess
import sys
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from pettingzoo.test import api_test, seed_test

from mexican_train import IllegalMoveError, Rules, RulesError, bots
from mexican_train.env import encoding, env
from tests.kit import any_rules, played_game, position, seeds, with_hidden_tiles_shuffled

# PettingZoo warns of any observation with a mask in it, except in its own games, which it lists by name.
pytestmark = pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent probably)")

TABLES = [
    {"players": 4, "rules": Rules.classic(4, rounds=2)},
    {"rules": Rules.preset("chicken-foot", 14, rounds=1)},
    {"rules": Rules.classic(2, highest=6, engine_order="down_and_up", draws="until_able")},
    {"players": 2, "rules": "quick", "opponents": "planner", "render_mode": "ansi"},
    {"rules": Rules.preset("club", 4, rounds=2), "opponents": {0: "random", 2: "greedy"}},
]


def episode(table, seed, choose):
    """Each agent's summed reward, and the last info."""
    table.reset(seed=seed)
    returns = dict.fromkeys(table.agents, 0.0)
    for agent in table.agent_iter():
        observed, reward, is_over, _, info = table.last()
        returns[agent] += reward
        assert table.observation_space(agent).contains(observed)
        table.step(None if is_over else choose(agent, np.flatnonzero(observed["action_mask"])))
    return returns, info


@pytest.mark.parametrize("options", TABLES)
def test_pettingzoo_accepts_it(options):
    api_test(env(**options), num_cycles=150)
    seed_test(lambda: env(**options), num_cycles=100)


@settings(max_examples=20)
@given(any_rules, seeds)
def test_masks_are_the_legal_moves_and_rewards_add_up_to_the_lead(rules, seed):
    table, rng = env(rules=rules), Random(seed)

    def choose(agent, allowed):
        view = table.view(agent)
        assert {encoding.move_of(action, view.seat, rules) for action in allowed} == set(view.legal_moves())
        return rng.choice(list(allowed))

    returns, info = episode(table, seed, choose)
    totals = info["totals"]
    assert list(returns.values()) == pytest.approx(
        [(sum(totals) - own) / (len(totals) - 1) - own for own in totals]
    )


def test_an_observation_shows_no_hidden_tile_and_does_show_the_hand():
    round = played_game(Rules.classic(4, rounds=1), seed=3).round.rewound(30)
    other = with_hidden_tiles_shuffled(round, 2, Random(1))
    assert np.array_equal(encoding.observation(round.view(2)), encoding.observation(other.view(2)))
    assert not np.array_equal(encoding.observation(round.view(1)), encoding.observation(other.view(1)))


def test_the_layout_is_as_documented():
    view = position("6-5 5-5 1-0", "6-4 2-0", moves="6-5@0 pass").view(1)
    seen = encoding.observation(view)
    assert len(seen) == 3 * 28 + (3 * 2 + 4) * 7 + 5 * 2 + 5
    hand, _, on_table, own_end, next_end = np.split(seen[:98], [28, 56, 84, 91])
    assert [list(np.flatnonzero(part)) for part in (hand, on_table, own_end, next_end)] == [
        [3, 25],
        [26, 27],
        [6],
        [5],
    ]
    assert [encoding.action_of(move, 1, view.rules) for move in view.legal_moves()] == [2 + 6 * 7 + 4]


def test_a_bot_can_play_an_agent_against_a_bot_of_ones_own():
    table = env(rules=Rules.classic(2, rounds=3), opponents={1: bots.make("random", seed=1)})
    planner = bots.make("planner")
    returns, info = episode(table, 1, lambda agent, _: table.action_for(planner.choose(table.view(agent))))
    assert returns == {"player_0": info["totals"][1] - info["totals"][0]}


def test_a_game_lost_before_the_agents_first_turn_still_gives_its_reward():
    table, lost = env(rules=Rules.classic(6, highest=6, hand_size=1, rounds=1), opponents="greedy"), []
    for seed in range(20):
        table.reset(seed=seed)
        if table.infos["player_0"]["winners"]:
            returns, info = episode(table, seed, lambda _, allowed: allowed.item())
            lost.append(returns["player_0"] - (sum(info["totals"][1:]) / 5 - info["totals"][0]))
    assert lost
    assert lost == pytest.approx([0] * len(lost))


@pytest.mark.parametrize(("action", "reason"), [(1, "must"), (-1, "from 0 to 846"), (None, "not None")])
def test_an_illegal_action_is_refused_and_changes_nothing(action, reason):
    table = env()
    table.reset(seed=1)
    before = table.view(table.agent_selection)
    with pytest.raises(IllegalMoveError, match=reason):
        table.step(action)
    assert table.view(table.agent_selection) == before


def test_impossible_tables_are_refused():
    with pytest.raises(RulesError, match="for 3 players, not 4"):
        env(players=4, rules=Rules.classic(3))
    with pytest.raises(RulesError, match="must leave one"):
        env(players=2, opponents={0: "greedy", 1: "greedy"})
    with pytest.raises(ValueError, match="no bot 'clever'"):
        env(opponents="clever")


def test_without_the_extra_the_error_says_what_to_install():
    script = "import sys; sys.modules['pettingzoo'] = None; import mexican_train.env"
    assert (
        "mexican-train[rl]"
        in subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stderr
    )

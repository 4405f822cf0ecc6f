import json

import numba
import numpy as np
import pytest

from mexican_train import Game, Rules, bots
from mexican_train.kernel.layout import blank
from mexican_train.search.clues import CLUES
from mexican_train.search.network import UNITS, Network, judge
from mexican_train.search.traits import PROSPECTS, TRAITS
from mexican_train.search.weights import FILE


def test_the_weights_were_fitted_to_the_traits_that_the_kernel_has():
    read = {"plays_after_chains": TRAITS, "plays_without_chains": TRAITS, "chains": PROSPECTS, "clues": CLUES}
    fitted = json.loads(FILE.read_bytes())
    assert {name: list(rows) for name, rows in fitted.items()} == {
        name: ["output", "bias", *traits.names] for name, traits in read.items()
    }
    assert {len(row) for rows in fitted.values() for row in rows.values()} == {UNITS}


def test_a_network_is_one_layer_of_rectified_units():
    random, network = np.random.default_rng(1), blank(Network)
    rows = random.normal(size=(2 + len(TRAITS), UNITS)).astype("f4")
    traits = random.normal(size=len(TRAITS)).astype("f4")
    network.weights[: rows.size] = rows.ravel()
    judged = numba.njit(lambda network, traits: judge(network, traits))(network, traits.view(TRAITS)[0])
    assert judged == pytest.approx(np.maximum(traits @ rows[2:] + rows[1], 0) @ rows[0], rel=1e-4)


def test_with_hardly_a_rollout_instinct_alone_leads_planner():
    lead = 0
    for seed in range(400):
        game = Game.new(Rules.classic(2), seed=seed)
        seated = bots.make("expert", seed, rollouts=12), bots.make("planner")
        while not game.round.is_over:
            game = game.after(seated[game.round.turn].choose(game.view(game.round.turn)))
        own, theirs = game.round.scores()
        lead += (theirs - own) / 400
    assert lead > 2

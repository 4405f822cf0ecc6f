"""What every environment is asked for, and the spaces that follow from it."""

import numpy as np
from gymnasium import spaces

from ..rules import Game, Rules, RulesError
from ..rules.errors import quoted
from . import encoding


def chosen_rules(players: int | None, rules: Rules | str) -> Rules:
    if isinstance(rules, str):
        rules = Rules.preset(rules, 4 if players is None else players)
    if players not in (None, rules.players):
        raise RulesError(f"The rules are for {rules.players} players, not {quoted(players)}.")
    return rules


def observation_space(rules: Rules) -> spaces.Dict:
    shape = encoding.observation(Game.new(rules, seed=0).view(0)).shape
    return spaces.Dict(
        observation=spaces.Box(-1, 1, shape, np.float32),
        action_mask=spaces.Box(0, 1, (encoding.action_count(rules),), np.int8),
    )

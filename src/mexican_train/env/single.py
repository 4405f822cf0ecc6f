"""One game of the vector environment, as a plain Gymnasium environment."""

from collections.abc import Mapping
from operator import index
from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded

from ..kernel.layout import Array
from ..rules import IllegalMoveError, Rules
from .vector import Infos, MexicanTrainVectorEnv, Observed, vector_env

_MOST_REFUSALS = 100  # In a row. A policy that ignores the mask might otherwise never finish its episode.


def gym_env(
    players: int | None = None, rules: Rules | str = "classic", opponents: str | Mapping[int, str] = "planner"
) -> "MexicanTrainGymEnv":
    """One game, with the agent in seat 0. The arguments are those of `vector_env`."""
    return MexicanTrainGymEnv(vector_env(1, players, rules, opponents))


class MexicanTrainGymEnv(gymnasium.Env[Observed, Any]):
    def __init__(self, games: MexicanTrainVectorEnv) -> None:
        self._games = games
        self.observation_space, self.action_space = games.single_observation_space, games.single_action_space
        self._latest: Observed = {}
        self._is_playing, self._refusals = False, 0

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observed, Infos]:
        super().reset(seed=seed)
        self._keep(*self._games.reset(seed=[int(self.np_random.integers(2**63)) if seed is None else seed]))
        self._is_playing = True
        return self._observed(), self._info()

    def step(self, action: Any) -> tuple[Observed, float, bool, bool, Infos]:
        """Gymnasium expects any action of the space to be taken, so an illegal one is told of in the info."""
        if not self._is_playing:
            raise ResetNeeded("Call reset before step, and again when a game has ended.")
        try:
            observed, rewards, ended, _, infos = self._games.step([index(action)])
        except IllegalMoveError as error:
            self._refusals += 1
            info = self._info() | {"illegal_action": str(error)}
            return self._observed(), 0.0, False, self._refusals >= _MOST_REFUSALS, info
        if ended[0]:
            self._is_playing, self._latest, final = False, infos["final_obs"][0], infos["final_info"]
            info = {"totals": final["totals"][0], "winners": final["winners"][0]}
            return self._observed(), float(rewards[0]), True, False, info
        self._keep(observed, infos)
        return self._observed(), float(rewards[0]), False, False, self._info()

    def action_masks(self) -> Array:
        """The legal actions, under the name that maskable learners ask for."""
        return np.array(self._latest["action_mask"], np.bool_)

    def _keep(self, observed: Observed, infos: Infos) -> None:
        self._latest = {key: rows[0] for key, rows in observed.items()}
        self._totals, self._refusals = infos["totals"][0], 0

    def _observed(self) -> Observed:
        return {key: values.copy() for key, values in self._latest.items()}

    def _info(self) -> Infos:
        return {"totals": self._totals.copy()}

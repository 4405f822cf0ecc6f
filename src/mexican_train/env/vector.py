"""Thousands of games at once, played in the kernel, as a Gymnasium vector environment."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from operator import index
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike

from ..kernel.codes import NONE
from ..kernel.layout import Array, blank, layout
from ..kernel.translation import seed_code, with_rules
from ..rules import IllegalMoveError, Rules, RulesError
from ..rules.errors import quoted
from ..search.episodes import Setting, step_episodes
from ..search.observations import LEARNER, Episode
from ..search.parking import Line, blank_lines, lines_in_use, state_in
from ..search.yardsticks import NAMES as YARDSTICKS
from ..words import any_of
from . import encoding
from .arguments import chosen_rules, observation_space

MOST_GAMES = 100_000

Observed = dict[str, Array]
Infos = dict[str, Any]


def vector_env(
    count: int,
    players: int | None = None,
    rules: Rules | str = "classic",
    opponents: str | Mapping[int, str] = "planner",
    autoreset_mode: AutoresetMode | str = AutoresetMode.SAME_STEP,
) -> "MexicanTrainVectorEnv":
    """That many games, each with the agent in seat 0. Forced moves are made unasked.

    `opponents` is `random`, `greedy` or `planner`, or one of those for each other seat.
    """
    if not 1 <= index(count) <= MOST_GAMES:
        raise ValueError(f"count must be from 1 to {MOST_GAMES}, not {quoted(count)}.")
    rules = chosen_rules(players, rules)
    seats = range(1, rules.players)
    by_seat = opponents if isinstance(opponents, Mapping) else dict.fromkeys(seats, opponents)
    if set(by_seat) != set(seats):
        raise RulesError(f"The agent has seat 0, so name an opponent for each seat from 1 to {seats[-1]}.")
    for name in by_seat.values():
        if name not in YARDSTICKS:
            raise ValueError(
                f"An opponent here is {any_of(YARDSTICKS)}, not {quoted(name)}. For other bots, use env."
            )
    if (mode := AutoresetMode(autoreset_mode)) is AutoresetMode.DISABLED:
        raise ValueError("A game restarts by itself, so autoreset_mode is SAME_STEP or NEXT_STEP.")
    return MexicanTrainVectorEnv(index(count), rules, [by_seat[seat] for seat in seats], mode)


class MexicanTrainVectorEnv(VectorEnv[Observed, ArrayLike, Array]):
    def __init__(self, count: int, rules: Rules, opponents: Sequence[str], mode: AutoresetMode) -> None:
        self.metadata = {"autoreset_mode": mode, "render_modes": []}
        self.num_envs, self._rules = count, rules
        self.single_observation_space = observed = observation_space(rules)
        self.single_action_space = spaces.Discrete(encoding.action_count(rules))
        self.action_space = batch_space(self.single_action_space, count)

        self._setting = blank(Setting)
        self._setting.bots[1 : rules.players] = [YARDSTICKS.index(name) for name in opponents]
        self._setting.round_count = rules.round_count
        self._lines, self._lines_in_use = blank_lines(), lines_in_use(rules)
        with_rules(state_in(self._lines), rules)
        self._parked = np.zeros((count, len(self._lines_in_use)), layout(Line))
        self._episodes = np.zeros(count, layout(Episode))
        self._observations_shape = (count, *(observed["observation"].shape or ()))
        self._final_observations = np.empty(self._observations_shape, np.float32)
        # Under next-step reset, those whose end was the last thing seen.
        self._resting = np.zeros(count, bool)
        self._is_begun = False

    @cached_property
    def observation_space(self) -> spaces.Space[Any]:  # type: ignore[override]
        """Made when first asked for: its bounds take more memory than the games do."""
        return batch_space(self.single_observation_space, self.num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observed, Infos]:
        """Game `i` takes `seed + i`, or its own of a list. With no seed, it goes on to its next deal."""
        if options and "reset_mask" in options:
            raise ValueError("A game restarts by itself as it ends, so reset takes no reset_mask.")
        seeds: Sequence[int | None]
        if seed is None:
            seeds = [None] * self.num_envs
        elif isinstance(seed, Sequence | np.ndarray) and np.iterable(seed):
            seeds = [None if each is None else index(each) for each in seed]
        else:
            seeds = range(first := index(seed), first + self.num_envs)
            super().reset(seed=first)
        if len(seeds) != self.num_envs:
            raise ValueError(f"There are {self.num_envs} games, but {len(seeds)} seeds.")
        if not self._is_begun:
            self._episodes["seed"] = self.np_random.integers(2**63, size=self.num_envs)
        seeded = [game for game, each in enumerate(seeds) if each is not None]
        self._episodes["seed"][seeded] = [seed_code(seeds[game]) for game in seeded]
        self._episodes["games_dealt"][seeded] = 0
        self._episodes["reward"] = 0
        is_unseen = self._resting & (self._episodes["games_dealt"] > 0)
        self._episodes["games_dealt"][is_unseen] -= 1
        self._resting[:] = False
        observed, _, _, _, infos = self._step(np.empty(0, np.int64))
        self._is_begun = True
        return observed, infos

    def step(self, actions: ArrayLike) -> tuple[Observed, Array, Array, Array, Infos]:
        if not self._is_begun:
            raise ResetNeeded("Call reset before step.")
        given = np.asarray(actions)
        if given.shape != (self.num_envs,) or given.dtype.kind not in "iu":
            raise ValueError(
                f"The actions must be whole numbers of shape ({self.num_envs},), "
                f"not {given.dtype} of shape {given.shape}."
            )
        return self._step(given.astype(np.int64))

    def _step(self, actions: Array) -> tuple[Observed, Array, Array, Array, Infos]:
        """Every array that it gives is new, since learners keep them."""
        count, by_seat = self.num_envs, (self.num_envs, self._rules.players)
        observations = np.empty(self._observations_shape, np.float32)
        masks = np.empty((count, encoding.action_count(self._rules)), np.int8)
        rewards, ended = np.empty(count), np.zeros(count, bool)
        totals, final_totals = np.empty(by_seat, np.int64), np.zeros(by_seat, np.int64)
        winners = np.zeros(by_seat, bool)
        refused = step_episodes(
            self._setting,
            state_in(self._lines),  # Not kept, since a copy of this environment would part the two.
            self._lines,
            self._lines_in_use,
            self._parked,
            self._episodes,
            actions,
            self._resting,
            observations,
            masks,
            rewards,
            totals,
            ended,
            self._final_observations,
            final_totals,
            winners,
        )
        if refused != NONE:
            raise IllegalMoveError(f"Game {refused}: {self._refusal(refused, int(actions[refused]))}")
        infos = _with_masks({"totals": totals}, np.ones(count, bool))
        if self.metadata["autoreset_mode"] is AutoresetMode.NEXT_STEP:
            self._resting = ended.copy()
            observations[ended] = self._final_observations[: np.count_nonzero(ended)]
            masks[ended], totals[ended] = encoding.final_mask(self._rules), final_totals[ended]
            infos |= _with_masks({"winners": winners}, ended) if ended.any() else {}
        elif ended.any():
            final_info = _with_masks({"totals": final_totals, "winners": winners}, ended)
            infos |= _with_masks({"final_obs": self._final_obs(ended), "final_info": final_info}, ended)
        observed: Observed = {"observation": observations, "action_mask": masks}
        return observed, rewards, ended, np.zeros(count, bool), infos

    def _final_obs(self, ended: Array) -> Array:
        """As Gymnasium has it: an object for each game, which is None unless the game has just ended."""
        count = int(np.count_nonzero(ended))
        masks = np.tile(encoding.final_mask(self._rules), (count, 1))
        rows = zip(self._final_observations[:count].copy(), masks, strict=True)
        final = np.empty(self.num_envs, object)
        final[ended] = [{"observation": observation, "action_mask": mask} for observation, mask in rows]
        return final

    def _refusal(self, game: int, action: int) -> str:
        count, words = encoding.action_count(self._rules), self._episodes["allowed"][game].tolist()
        allowed = [each for each in range(count) if words[each >> 6] >> (each & 63) & 1]
        move = f" ({encoding.move_of(action, LEARNER, self._rules)})" if 0 <= action < count else ""
        return f"action {action}{move} is not legal. Its action_mask allows {allowed}."


def _with_masks(infos: Infos, games: Array) -> Infos:
    """In Gymnasium, `_key` says which games have a value under `key`."""
    return infos | {f"_{key}": games.copy() for key in infos}

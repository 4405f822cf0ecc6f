"""A whole game as a turn-based PettingZoo environment."""

from collections.abc import Mapping
from operator import index
from random import Random
from typing import Any, ClassVar

from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from .. import bots
from ..rules import Game, Move, Rules, RulesError, View
from ..rules.errors import quoted
from . import encoding
from .arguments import chosen_rules, observation_space

Opponents = Mapping[int, str | bots.Bot]


def env(
    players: int | None = None,
    rules: Rules | str = "classic",
    opponents: str | Opponents | None = None,
    render_mode: str | None = None,
) -> AECEnv:
    """An episode is one game, for 4 players unless `players` or `rules` says otherwise.

    `rules` may be a preset's name. `opponents` is a bot's name, for every seat but the first, or a bot or
    its name for each of some seats. The other seats are the agents.
    """
    rules = chosen_rules(players, rules)
    if isinstance(opponents, str):
        opponents = dict.fromkeys(range(1, rules.players), opponents)
    if not set(opponents or {}) < set(range(rules.players)):
        raise RulesError(
            f"Opponents take seats from 0 to {rules.players - 1}, and must leave one for an agent."
        )
    if render_mode not in (None, "ansi"):
        raise ValueError(f'render_mode is "ansi" or None, not {quoted(render_mode)}.')
    return OrderEnforcingWrapper(MexicanTrainEnv(rules, opponents or {}, render_mode))


class MexicanTrainEnv(AECEnv):  # type: ignore[misc]
    metadata: ClassVar = {"name": "mexican_train_v0", "render_modes": ["ansi"], "is_parallelizable": False}
    _game: Game

    def __init__(self, rules: Rules, opponents: Opponents, render_mode: str | None) -> None:
        super().__init__()
        self.render_mode = render_mode
        self._rules, self._opponents, self._random = rules, opponents, Random()
        self._seats = {f"player_{seat}": seat for seat in range(rules.players) if seat not in opponents}
        self.possible_agents = list(self._seats)
        self._deal()
        self.action_spaces = {agent: spaces.Discrete(encoding.action_count(rules)) for agent in self._seats}
        self.observation_spaces = {agent: observation_space(rules) for agent in self._seats}

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        if seed is not None:
            self._random = Random(index(seed))
        self._deal()
        self.agents = list(self._seats)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.agent_selection = self.agents[0]
        self._play_until_an_agent_is_on_turn()

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        move = encoding.move_of(encoding.checked_action(action, self._rules), self._seats[agent], self._rules)
        if not self._game.is_over:
            self._game = self._game.after(move)
        self._play_until_an_agent_is_on_turn()
        self._cumulative_rewards[agent] = 0.0
        self._reward()
        self.terminations = dict.fromkeys(self.agents, self._game.is_over)

    def observe(self, agent: str) -> dict[str, Any]:
        observed = encoding.observe(self.view(agent))
        if self._game.is_over:  # Its pass also ends a game that a bot won before `reset` returned.
            observed["action_mask"] = encoding.final_mask(self._rules)
        return observed

    def view(self, agent: str) -> View:
        """All that the agent may know, from which its observation is made."""
        return self._game.view(self._seats[agent])

    def action_for(self, move: Move | str) -> int:
        """The action by which the agent on turn makes this move."""
        return encoding.action_of(Move.parse(move), self._seats[self.agent_selection], self._rules)

    def render(self) -> str | None:
        if self.render_mode is None:
            return None
        game = self._game
        trains = zip([*game.names, "Mexican"], game.round.trains, strict=True)
        return "\n".join([repr(game), *(f"{name}: {train!r}" for name, train in trains)])

    def close(self) -> None:
        """There is nothing to release."""

    def _deal(self) -> None:
        self._game = Game.new(self._rules, seed=self._random.getrandbits(63))
        self._rounds_rewarded = 0
        self._bots = {
            seat: bots.make(bot, self._random.getrandbits(31)) if isinstance(bot, str) else bot
            for seat, bot in self._opponents.items()
        }

    def _play_until_an_agent_is_on_turn(self) -> None:
        while not (game := self._game).is_over:
            seat = game.round.turn
            if game.round.is_over:
                self._game = game.next_round()
            elif seat in self._bots:
                self._game = game.after(self._bots[seat].choose(game.view(seat)))
            else:
                self.agent_selection = f"player_{seat}"
                break
        self.infos = {agent: {"totals": game.totals(), "winners": game.winners()} for agent in self.agents}

    def _reward(self) -> None:
        """For each round just finished: how many points fewer than the others' mean."""
        rows = self._game.scores()[self._rounds_rewarded :]
        self._rounds_rewarded += len(rows)
        self.rewards = {
            agent: float(sum((sum(row) - row[seat]) / (len(row) - 1) - row[seat] for row in rows))
            for agent, seat in self._seats.items()
        }
        self._accumulate_rewards()

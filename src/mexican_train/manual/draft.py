"""Rules while they are being chosen, when they need not yet be playable."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import combinations

from ..rules.errors import RulesError
from ..rules.presets import PRESETS
from ..rules.settings import Rules, SwitchValue, checked_value
from ..rules.switches import DEFAULTS, SWITCHES
from ..words import Message

_DEAL = ("hand_size", "highest")
# Of two switches that clash, the one given up is the one that changes the game least.
_GIVEN_UP_FIRST = (
    "first_engine",
    "engine_order",
    "rounds",
    *_DEAL,
    "starter",
    "open_doubles",
    "engine",
    "chicken_foot",
)


@dataclass(frozen=True)
class Draft:
    """A preset and the changes made to it. It may suit one number of players and not another."""

    preset: str = "classic"
    switches: Mapping[str, SwitchValue] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.preset not in PRESETS or not set(self.switches) <= set(SWITCHES):
            self.rules(players=2)  # Refuses the unknown name, and offers the nearest.
        for name, value in self.switches.items():
            checked_value(name, value)

    def value(self, name: str) -> SwitchValue:
        """None for a number that follows from the other rules."""
        return self.switches.get(name, self._presets_value(name))

    def answering(self, name: str, value: SwitchValue) -> Draft:
        if value == self._presets_value(name):
            return self.without(name)
        return Draft(self.preset, {**self.switches, name: value})

    def without(self, *names: str) -> Draft:
        return Draft(self.preset, {name: value for name, value in self.switches.items() if name not in names})

    def rules(self, players: int) -> Rules:
        return Rules.from_switches(self.preset, players, self.switches)

    def problem(self, players: int) -> Message | None:
        try:
            self.rules(players)
        except RulesError as error:
            return error.message
        return None

    def nearest(self, players: int) -> Draft:
        """The playable draft that gives up fewest of these answers."""
        if not self.problem(players):
            return self
        start = self
        if players > PRESETS[self.preset].most_players:
            # The preset's way of playing, with a deal that seats everyone.
            start = Draft()
            for name in SWITCHES:
                start = start.answering(name, self.value(name))
        suspects = [name for name in _GIVEN_UP_FIRST if name in start.switches]
        trials = (
            start.without(*names)
            for count in range(len(suspects) + 1)
            for names in combinations(suspects, count)
        )
        return next(trial for trial in trials if not trial.problem(players))

    def _presets_value(self, name: str) -> SwitchValue:
        value = None if name in _DEAL else PRESETS[self.preset].switches.get(name, DEFAULTS[name])
        assert isinstance(value, SwitchValue)
        return value

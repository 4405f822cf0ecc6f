"""`Rules`: every switch of one table, checked before anything is dealt."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, fields
from enum import StrEnum
from typing import Any

from .choices import (
    ChickenFoot,
    DrawnTile,
    Engine,
    LastDouble,
    Marker,
    MexicanStart,
    OpenDoubles,
    Opening,
    SecondTile,
    Starter,
    TieBreak,
    Trains,
)
from .errors import RulesError, quoted
from .moves import MOST_PLAYERS
from .presets import PRESETS
from .tiles import LARGEST_SET, SMALLEST_SET, set_size

SwitchValue = str | int | bool | None


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Rules:
    """The rules of one table. Make them with `Rules.classic` or `Rules.preset`."""

    players: int
    highest: int
    hand_size: int
    rounds: int | None = None
    first_engine: int | None = None
    engine: Engine = Engine.SET_ASIDE
    starter: Starter = Starter.DRAWN
    opening: Opening = Opening.CHAIN
    finish_opening: bool = False
    own_train_first: bool = False
    trains: Trains = Trains.PRIVATE
    mexican_start: MexicanStart = MexicanStart.WHEN_STUCK
    drawn_tile: DrawnTile = DrawnTile.OWN_TRAIN
    must_play_drawn: bool = False
    marker: Marker = Marker.ON_DRAW
    second_tile: SecondTile = SecondTile.ANYWHERE
    open_doubles: OpenDoubles = OpenDoubles.OLDEST_FIRST
    chicken_foot: ChickenFoot = ChickenFoot.OFF
    last_double: LastDouble = LastDouble.ENDS_ROUND
    double_blank: int = 0
    going_out_bonus: int = 0
    tie_break: TieBreak = TieBreak.SHARED

    def __post_init__(self) -> None:
        for name in DEFAULTS:
            object.__setattr__(self, name, checked_value(name, getattr(self, name)))
        if conflict := next(self._conflicts(), None):
            raise RulesError(conflict)

    @classmethod
    def classic(cls, players: int = 4, **switches: object) -> Rules:
        """The printed rules for this many players, with any switch changed by keyword."""
        return cls.from_switches("classic", players, switches)

    @classmethod
    def preset(cls, name: str, players: int = 4, **switches: object) -> Rules:
        """A named set of rules for this many players, with any switch changed by keyword."""
        return cls.from_switches(name, players, switches)

    @classmethod
    def from_switches(cls, preset: str, players: int, switches: Mapping[str, object]) -> Rules:
        """As `preset`, for switches whose names come from a user and might clash with an argument's."""
        if preset not in PRESETS:
            raise RulesError(f"There is no preset {quoted(preset)}. {_offer(preset, PRESETS)}")
        for name in switches:
            if name not in SWITCHES:
                raise RulesError(f"There is no rule {quoted(name)}. {_offer(name, SWITCHES)}")
        checked_value("players", players)
        chosen = PRESETS[preset]
        if players > chosen.most_players and "hand_size" not in switches:
            raise RulesError(
                f"The {preset} rules seat 2 to {chosen.most_players} players, not {players}: "
                "choose classic, or set hand_size yourself."
            )
        highest, hand_size = chosen.deals[min(players, chosen.most_players) - 2]
        values: dict[str, Any] = {"highest": highest, "hand_size": hand_size, **chosen.switches, **switches}
        return cls(players=players, **values)

    @property
    def countdown(self) -> range:
        """The doubles that can be engines, in the order of a full game."""
        return range(self.highest if self.first_engine is None else self.first_engine, -1, -1)

    @property
    def round_count(self) -> int:
        return self.rounds or len(self.countdown)

    def switches(self) -> dict[str, SwitchValue]:
        """Every switch spelled out in plain values."""
        values = {name: getattr(self, name) for name in SWITCHES}
        return {name: value.value if isinstance(value, StrEnum) else value for name, value in values.items()}

    def differences(self) -> dict[str, SwitchValue]:
        """The switches that are not as in `classic` for this many players."""
        classic = Rules.classic(self.players).switches()
        return {name: value for name, value in self.switches().items() if value != classic[name]}

    def __repr__(self) -> str:
        changed = "".join(f", {name}={value!r}" for name, value in self.differences().items())
        return f"Rules.classic(players={self.players}{changed})"

    def _conflicts(self) -> Iterator[str]:
        """Why these switches cannot be played together, each with the nearest thing that can."""
        if self.players * self.hand_size >= set_size(self.highest):
            yield self._too_few_tiles()
        if self.first_engine is not None and self.engine is Engine.HIGHEST_HELD:
            yield "engine=highest_held has no countdown: leave first_engine unset, or use engine=hunted."
        if self.first_engine is not None and self.first_engine > self.highest:
            yield (
                f"A double-{self.highest} set has no {self.first_engine}-{self.first_engine} to begin with: "
                f"use first_engine={self.highest} or lower."
            )
        if self.round_count > (doubles := len(self.countdown)):
            yield f"The doubles last for {doubles} rounds, not {self.rounds}: use rounds={doubles} or fewer."
        if self.starter is Starter.ENGINE_HOLDER and self.engine is Engine.SET_ASIDE:
            yield "Nobody holds an engine that is set aside: with starter=engine_holder use engine=hunted."
        if self.engine is not Engine.SET_ASIDE and self.hand_size < 2:
            yield "Laying a dealt engine would empty a hand of one tile: use hand_size=2 or more."
        if self.open_doubles is OpenDoubles.OPTIONAL and self.chicken_foot is not ChickenFoot.OFF:
            yield "A chicken foot has to be answered: use open_doubles=oldest_first, or chicken_foot=off."

    def _too_few_tiles(self) -> str:
        needed, available = self.players * self.hand_size, set_size(self.highest) - 1
        larger = [highest for highest in (9, 12, 15, 18) if set_size(highest) > needed]
        remedies = [f"highest={highest}" for highest in larger[:1]]
        if (fewer := available // self.players) >= 2 or self.engine is Engine.SET_ASIDE:
            remedies.append(f"hand_size={fewer}")
        remedies = remedies or [f"highest={LARGEST_SET} and a smaller hand_size"]
        return (
            f"{self.players} players with {self.hand_size} tiles each need {needed} tiles, but a "
            f"double-{self.highest} set has {available} besides the engine: use {' or '.join(remedies)}."
        )


DEFAULTS: Mapping[str, object] = {field.name: field.default for field in fields(Rules)}
SWITCHES = tuple(name for name in DEFAULTS if name != "players")
RANGES: Mapping[str, range] = {
    "players": range(2, MOST_PLAYERS + 1),
    "highest": range(SMALLEST_SET, LARGEST_SET + 1),
    "hand_size": range(1, (set_size(LARGEST_SET) - 1) // 2 + 1),
    "rounds": range(1, LARGEST_SET + 2),
    "first_engine": range(LARGEST_SET + 1),
    "double_blank": range(101),
    "going_out_bonus": range(51),
}


def checked_value(name: str, value: object) -> object:
    """One field's value, with a string turned into its enum."""
    default = DEFAULTS[name]
    if isinstance(default, StrEnum):
        choices = {choice.value: choice for choice in type(default)}
        if not isinstance(value, str) or value not in choices:
            raise RulesError(f"{name} cannot be {quoted(value)}. {_offer(value, choices)}")
        return choices[value]
    if isinstance(default, bool):
        if not isinstance(value, bool):
            raise RulesError(f"{name} must be true or false, not {quoted(value)}.")
    elif not (value is None and default is None):
        allowed = RANGES[name]
        if type(value) is not int or value not in allowed:
            raise RulesError(
                f"{name} must be a whole number from {allowed[0]} to {allowed[-1]}, not {quoted(value)}."
            )
    return value


def _offer(wrong: object, choices: Iterable[str]) -> str:
    from difflib import get_close_matches  # Only a mistake pays for the import.

    names = list(choices)
    if close := get_close_matches(str(wrong)[:40].lower(), names, n=1):
        return f"Did you mean {close[0]}?"
    return f"Choose from {', '.join(names)}."

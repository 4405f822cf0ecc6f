"""`Rules`: every switch of one table, checked before anything is dealt."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from ..words import Message, any_of, msg
from .errors import RulesError, out_of_range, quoted
from .presets import PRESETS
from .switches import (
    DEFAULTS,
    RANGES,
    SWITCHES,
    ChickenFoot,
    Engine,
    EngineOrder,
    OpenDoubles,
    Starter,
    Switches,
)
from .tiles import LARGEST_SET, Tile, set_size

SwitchValue = str | int | bool | None


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Rules(Switches):
    """The rules of one table. Make them with `Rules.classic` or `Rules.preset`."""

    engines: tuple[int, ...] = field(init=False, compare=False)  # The doubles of a full game, in order.
    round_count: int = field(init=False, compare=False)

    def __post_init__(self) -> None:
        for name in DEFAULTS:
            object.__setattr__(self, name, checked_value(name, getattr(self, name)))
        object.__setattr__(self, "engines", self._engines())
        object.__setattr__(self, "round_count", self.rounds or len(self.engines))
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
            raise RulesError(
                msg(
                    "There is no preset {name}. {advice}", name=quoted(preset), advice=_offer(preset, PRESETS)
                )
            )
        for name in switches:
            if name not in SWITCHES:
                raise RulesError(
                    msg("There is no rule {name}. {advice}", name=quoted(name), advice=_offer(name, SWITCHES))
                )
        checked_value("players", players)
        chosen = PRESETS[preset]
        if players > chosen.most_players and "hand_size" not in switches:
            raise RulesError(
                msg(
                    "The {preset} rules seat 2 to {most} players, not {players}: "
                    "choose classic, or set hand_size yourself.",
                    preset=preset,
                    most=chosen.most_players,
                    players=players,
                )
            )
        highest, hand_size = chosen.deals[min(players, chosen.most_players) - 2]
        values: dict[str, Any] = {"highest": highest, "hand_size": hand_size, **chosen.switches, **switches}
        return cls(players=players, **values)

    @property
    def highest_engine(self) -> int:
        return self.highest if self.first_engine is None else self.first_engine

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

    def _engines(self) -> tuple[int, ...]:
        up = tuple(range(self.highest_engine + 1))
        if self.engine_order is EngineOrder.UP:
            return up
        return up[::-1] + (up[1:] if self.engine_order is EngineOrder.DOWN_AND_UP else ())

    def _conflicts(self) -> Iterator[Message]:
        """Why these switches cannot be played together, each with the nearest thing that can."""
        if self.players * self.hand_size >= set_size(self.highest):
            yield self._too_few_tiles()
        if self.first_engine is not None and self.engine is Engine.HIGHEST_HELD:
            yield msg("engine=highest_held has no countdown: leave first_engine unset, or use engine=hunted.")
        if self.engine_order is not EngineOrder.DOWN and self.engine is Engine.HIGHEST_HELD:
            yield msg("engine=highest_held has no order of doubles: use engine_order=down, or engine=hunted.")
        if self.highest_engine > self.highest:
            yield msg(
                "A double-{highest} set has no {tile} to begin with: use first_engine={highest} or lower.",
                highest=self.highest,
                tile=Tile(self.highest_engine, self.highest_engine),
            )
        if self.round_count > len(self.engines):
            yield msg(
                "The doubles last for {most} rounds, not {rounds}: use rounds={most} or fewer.",
                most=len(self.engines),
                rounds=self.rounds,
            )
        if self.starter is Starter.ENGINE_HOLDER and self.engine is Engine.SET_ASIDE:
            yield msg(
                "Nobody holds an engine that is set aside: with starter=engine_holder use engine=hunted."
            )
        if self.engine is not Engine.SET_ASIDE and self.hand_size < 2:
            yield msg("Laying a dealt engine would empty a hand of one tile: use hand_size=2 or more.")
        if self.open_doubles is OpenDoubles.OPTIONAL and self.chicken_foot is not ChickenFoot.OFF:
            yield msg(
                "A chicken foot has to be answered: use open_doubles=oldest_first, or chicken_foot=off."
            )

    def _too_few_tiles(self) -> Message:
        needed, available = self.players * self.hand_size, set_size(self.highest) - 1
        larger = [highest for highest in (9, 12, 15, 18) if set_size(highest) > needed]
        remedies = [f"highest={highest}" for highest in larger[:1]]
        if (fewer := available // self.players) >= 2 or self.engine is Engine.SET_ASIDE:
            remedies.append(f"hand_size={fewer}")
        return msg(
            "{players} players with {size} tiles each need {needed} tiles, but a "
            "double-{highest} set has {available} besides the engine: use {settings}.",
            players=self.players,
            size=self.hand_size,
            needed=needed,
            highest=self.highest,
            available=available,
            settings=any_of(remedies or [f"hand_size=2, highest={LARGEST_SET}"]),
        )


def checked_value(name: str, value: object) -> object:
    """One field's value, with a string turned into its enum."""
    default = DEFAULTS[name]
    if isinstance(default, StrEnum):
        choices = {choice.value: choice for choice in type(default)}
        if not isinstance(value, str) or value not in choices:
            raise RulesError(
                msg(
                    "{name} cannot be {value}. {advice}",
                    name=name,
                    value=quoted(value),
                    advice=_offer(value, choices),
                )
            )
        return choices[value]
    if isinstance(default, bool):
        if not isinstance(value, bool):
            raise RulesError(
                msg("{name} must be true or false, not {value}.", name=name, value=quoted(value))
            )
    elif not (value is None and default is None):
        allowed = RANGES[name]
        if type(value) is not int or value not in allowed:
            raise out_of_range(name, allowed, value)
    return value


def _offer(wrong: object, choices: Iterable[str]) -> Message:
    from difflib import get_close_matches  # Only a mistake pays for the import.

    names = list(choices)
    if close := get_close_matches(str(wrong)[:40].lower(), names, n=1):
        return msg("Did you mean {name}?", name=close[0])
    return msg("Choose from {names}.", names=", ".join(names))

"""Bots to measure the expert against, for the arena: `rivals:Slipping`, `rivals:Released` and others."""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import fields, replace
from functools import cache
from importlib import import_module
from io import BytesIO
from pathlib import Path
from random import Random
from subprocess import check_output
from tarfile import TarFile
from tempfile import TemporaryDirectory
from typing import Any

from mexican_train import Move, Rules, View
from mexican_train.bots.expert import Expert, Option
from mexican_train.bots.planner import Planner

ROOT = Path(__file__).parent.parent
RELEASE = "90c4935"
# The release is unpacked here once, so that its kernel is compiled only once.
_FOLDER = ROOT / ".tools" / RELEASE


class Slipping(Planner):
    """`planner`, but one time in five it plays the first tile that it sees to fit."""

    def __init__(self, seed: int) -> None:
        self._random = Random(seed)

    def choose(self, view: View) -> Move:
        plays = [move for move in view.legal_moves() if move.tile]
        return self._random.choice(plays) if plays and self._random.random() < 0.2 else super().choose(view)


class Released(Expert):
    """The expert with the search of version 0.1.0, which comes out of the repository's history."""

    def _options(self, view: View, also: Sequence[Sequence[Move]]) -> Iterator[Option]:
        kinds = _released("rules").EventKind
        history = tuple(event._replace(kind=kinds[event.kind.name]) for event in view.history)
        its_view = replace(view, history=history, board=replace(view.board, rules=_its_rules(view.rules)))
        for moves, *figures in _released("kernel.weighing").weigh(its_view, (), self._rollouts, self._seed):
            yield Option(tuple(Move.parse(str(move)) for move in moves), *figures)


class HastyReleased(Released):
    def __init__(self, seed: int) -> None:
        super().__init__(seed, rollouts=200)


@cache
def _released(module: str) -> Any:
    if not (_FOLDER / "released").exists():
        _FOLDER.mkdir(parents=True, exist_ok=True)
        archive = check_output(["git", "archive", f"{RELEASE}:src/mexican_train"], cwd=ROOT)
        with TemporaryDirectory(dir=_FOLDER) as unpacked:
            TarFile(fileobj=BytesIO(archive)).extractall(Path(unpacked, "released"), filter="data")
            Path(unpacked, "released").rename(_FOLDER / "released")
    sys.path.append(str(_FOLDER))
    return import_module(f"released.{module}")


@cache
def _its_rules(rules: Rules) -> Any:
    its_class = _released("rules").Rules
    return its_class(**{field.name: getattr(rules, field.name) for field in fields(its_class)})

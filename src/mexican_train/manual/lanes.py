"""How a train is laid out to be looked at, in a notebook or a terminal."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..rules.tiles import Tile
from ..rules.trains import ENGINE, Train


class Lane(NamedTuple):
    tiles: Sequence[Tile]
    end: int | None = None  # None for a toe that must wait until its foot is whole.
    forks_from: Tile | None = None  # The double that a branch leaves.


def lanes(train: Train) -> list[Lane]:
    """The train as unbroken runs of tiles: one, and another for each further toe of a chicken foot."""
    runs = [[ENGINE]]  # Positions in the train. The first of each run is where it is joined on.
    for at, laid in enumerate(train.laid):
        run = next((run for run in runs if run[-1] == laid.joins), None)
        if run is None:
            runs.append(run := [laid.joins])
        run.append(at)
    tiles, ends = train.tiles, {end.at: end.number for end in train.tips}
    return [
        Lane([tiles[at] for at in run[1:]], ends.get(run[-1]), None if run[0] == ENGINE else tiles[run[0]])
        for run in runs
    ]

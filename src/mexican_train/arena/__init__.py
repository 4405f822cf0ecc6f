"""Contests between bots: the same deals with the seats rotated, and honest intervals."""

from .contest import Contest
from .errors import ArenaError
from .running import run
from .tally import Estimate, Standing

__all__ = ["ArenaError", "Contest", "Estimate", "Standing", "run"]

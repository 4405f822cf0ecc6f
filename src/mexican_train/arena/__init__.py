"""Contests between bots: the same deals with the seats rotated, and honest intervals."""

from .comparison import Comparison, Verdict, compare
from .contest import Contest
from .errors import ArenaError
from .running import run
from .tally import Estimate, Standing

__all__ = ["ArenaError", "Comparison", "Contest", "Estimate", "Standing", "Verdict", "compare", "run"]

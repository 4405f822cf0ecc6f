"""How many rollouts a position can afford. It follows from the view, not from a clock, so results repeat."""

from ..rules import View
from ..rules.choices import ChickenFoot

_WORK = 600_000  # Tiles laid in rollouts, or as much other work.
_FEWEST, _MOST = 60, 6000
_USUAL_SHARE = 14  # Tiles for each player.


def affordable_rollouts(view: View) -> int:
    """As many as take about a twentieth of a second."""
    work: float = sum(view.hand_sizes) + view.boneyard_size
    if view.rules.chicken_foot is not ChickenFoot.OFF:
        # Every rollout plans from every end, and both the ends and the plans grow with the hands.
        work *= max(1, work / view.rules.players / _USUAL_SHARE) ** 2.5
    return max(_FEWEST, min(_MOST, int(_WORK / work)))

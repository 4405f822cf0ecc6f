"""The best train from a hand, exactly. Standard library only."""

from .best import BestTrain, Goal, best_train

__all__ = ["BestTrain", "Goal", "best_train"]

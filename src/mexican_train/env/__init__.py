"""Environments for training, in the extra `rl`. The names in `__all__` are public: see docs/training.md."""

try:
    from .encoding import move_for, observe
    from .environment import env
    from .single import gym_env
    from .vector import vector_env
except ModuleNotFoundError as error:
    if (error.name or "").partition(".")[0] not in ("gymnasium", "pettingzoo"):
        raise
    raise ModuleNotFoundError(
        "The environments need Gymnasium and PettingZoo: "
        "install mexican-train with its extra, as mexican-train[rl].",
        name=error.name,
    ) from None

__all__ = ["env", "gym_env", "move_for", "observe", "vector_env"]

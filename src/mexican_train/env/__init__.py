"""A PettingZoo environment, in the extra `rl`. Only `env` is public; docs/library.md describes it."""

try:
    from .environment import env
except ModuleNotFoundError as error:
    if (error.name or "").partition(".")[0] not in ("gymnasium", "pettingzoo"):
        raise
    raise ModuleNotFoundError(
        "The environment needs PettingZoo: install mexican-train with its extra, as mexican-train[rl].",
        name=error.name,
    ) from None

__all__ = ["env"]

"""From a name on the command line to a bot."""

import sys
import traceback
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path

from .. import bots
from ..rules.errors import quoted
from .contest import Contest
from .errors import ArenaError

# Whatever someone else's code may do to us, short of Ctrl-C.
FAULTS = (Exception, SystemExit)


def bot_maker(contest: Contest, entry: str) -> Callable[..., bots.Bot]:
    """What builds that bot, given `seed=n`."""
    if entry == "expert":
        return partial(bots.expert.Expert, rollouts=contest.rollouts)
    if entry in bots.NAMES:
        return partial(bots.make, entry)
    module_name, _, class_name = entry.partition(":")
    if not (class_name.isidentifier() and all(part.isidentifier() for part in module_name.split("."))):
        raise ArenaError(
            f"There is no bot {quoted(entry)}: choose from {', '.join(bots.NAMES)}, "
            "or name your own as module:Class, as in mybot:MyBot for a file mybot.py."
        )
    found = getattr(_imported(module_name, entry, contest.folder), class_name, None)
    if not callable(found):
        raise ArenaError(f"{entry} cannot be loaded: the module {module_name} has no class {class_name}.")
    maker: Callable[..., bots.Bot] = found
    return maker


def described(fault: BaseException) -> str:
    """An exception on one line, with where it was raised if that is in the bot's own code."""
    text = " ".join(str(fault).split())[:300]
    what = f"{type(fault).__name__}: {text}" if text else type(fault).__name__
    ours = Path(__file__).parents[1]
    for frame in reversed(traceback.extract_tb(fault.__traceback__)):
        file = Path(frame.filename)
        if file.is_file() and not file.is_relative_to(ours) and file.parent.name != "importlib":
            return f"{what} ({file.name}, line {frame.lineno})"
    return what


def _imported(module_name: str, entry: str, folder: Path) -> object:
    # An installed command does not have the current folder on its path, as `python -m` does.
    if str(folder) not in sys.path:
        sys.path.insert(0, str(folder))
    try:
        return import_module(module_name)
    except FAULTS as fault:
        if isinstance(fault, ModuleNotFoundError) and f"{module_name}.".startswith(f"{fault.name}."):
            hint = " (leave out the .py)" if module_name.endswith(".py") else ""
            reason = f"there is no module {module_name}{hint} in {folder} or installed"
        else:
            reason = f"importing it raised {described(fault)}"
        raise ArenaError(f"{entry} cannot be loaded: {reason}.") from None

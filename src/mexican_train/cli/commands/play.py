import shlex
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ...bots import NAMES, OWN, is_own
from ...rules.moves import MOST_PLAYERS
from ..data_folder import DataOption, data_folder
from ..failing import fail, failing_on
from ..rule_options import PresetOption, RuleOption, chosen_switches

if TYPE_CHECKING:
    from ...table import Table

USUAL_BOTS = 3
USUAL_LEVEL = "planner"


def play(
    names: Annotated[
        list[str] | None,
        typer.Option(
            "--name", metavar="NAME", help="A person. Repeat it for several, who pass the keyboard."
        ),
    ] = None,
    bots: Annotated[
        str | None,
        typer.Option(
            metavar="N|A,B,C",
            help=f"How many {USUAL_LEVEL} bots, or a list of {', '.join(NAMES)} or module:Class. "
            f"Unless set, {USUAL_BOTS} against one person, and none with more.",
        ),
    ] = None,
    preset: PresetOption = "classic",
    rule: RuleOption = None,
    seed: Annotated[int | None, typer.Option(metavar="S", help="The same seed gives the same deals.")] = None,
    data: DataOption = None,
    resume: Annotated[bool, typer.Option("--resume", help="Go on with the latest unfinished game.")] = False,
) -> None:
    """Play in this terminal, against bots or passing the keyboard. Every move is saved.

    Example: mexican-train play --name Ann --bots expert,planner --preset quick
    """
    from ..own_bots import offered

    listed = _levels(bots, 0)
    own = list(filter(is_own, listed))
    if resume and (names or own != listed or rule or preset != "classic" or seed is not None):
        fail("A resumed game keeps its own players and rules: add only --data, or --bots module:Class.")
    with suppress(KeyboardInterrupt), offered(own):
        _sit_down(None if resume else _dealt(names or [""], bots, preset, rule, seed), data)


def _sit_down(new: "Table | None", data: Path | None) -> None:
    import asyncio

    from ..terminal.door import Door
    from ..terminal.saves import Save, SaveError
    from ..terminal.screen import Screen
    from ..terminal.session import Session

    with failing_on(SaveError):
        save = Save.new(data_folder(data)) if new else Save.latest_unfinished(data_folder(data))
        screen = Screen()
        with save.held(), asyncio.Runner() as runner, _compiling() if screen.is_live else nullcontext():
            if new:
                save.write(new)
            table = new or save.read()
            session = Session(table, Door(runner, table, save), screen)
            with suppress(EOFError, KeyboardInterrupt):
                session.run()
    if session.game.is_over:
        print(f"The game's record is {save.path}")
    else:
        print(f"\nThe game is saved. To go on, run this program again with: {_resuming(data)}")


@contextmanager
def _compiling() -> Iterator[None]:
    """Fills Numba's cache meanwhile, so that the first hint need not wait for the compiler."""
    command = [sys.executable, "-P", "-c", "from mexican_train.bots.expert import warm_up; warm_up()"]
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            yield
        finally:
            process.terminate()


def _dealt(
    names: list[str], bots: str | None, preset: str, rule: list[str] | None, seed: int | None
) -> "Table":
    from ...table import TableError, seating
    from ...table.play import dealt

    levels = _levels(bots, USUAL_BOTS if len(names) == 1 else 0)
    if not 2 <= (players := len(names) + len(levels)) <= MOST_PLAYERS:
        fail(f"A game seats 2 to {MOST_PLAYERS} players, not {players}: change --bots or --name.")
    with failing_on(TableError):
        table = seating.new_table([(name, None) for name in names] + [(None, level) for level in levels])
        return dealt(table.with_room(preset=preset, switches=chosen_switches(rule)), seed)


def _levels(bots: str | None, usual: int) -> list[str]:
    if bots is None or (bots.strip().isdecimal() and len(bots) < 5):
        return [USUAL_LEVEL] * int(bots or usual)
    return [bot if is_own(bot) else bot.lower() for bot in bots.replace(",", " ").split()]


def _resuming(data: Path | None) -> str:
    own = ["--bots", ",".join(OWN)] if OWN else []
    return shlex.join(["play", "--resume", *own, *(["--data", str(data)] if data else [])])

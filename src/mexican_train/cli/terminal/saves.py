"""A terminal game on disk: a record, with `bots` and `seed` added so that it can go on."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout

from ... import bots
from ...record import RecordError, load_record, record_data
from ...record.decoding import decoded
from ...table import Member, Room, Seat, Table

KEYBOARD = 0  # The one member, who holds every person's seat.


class SaveError(Exception):
    """A game that cannot be read or written. The message is a sentence for the player."""


class Save:
    def __init__(self, path: Path) -> None:
        self.path = path

    @staticmethod
    def new(data: Path) -> "Save":
        """A file of its own, so that a new game never costs an unfinished one."""
        folder, stamp = data / "terminal", f"{datetime.now():%Y-%m-%d-%H%M%S}"
        with _writing(folder):
            folder.mkdir(parents=True, exist_ok=True)
        names = (folder / f"{stamp}-{number}.json" for number in count(os.getpid()))
        return Save(next(path for path in names if not path.exists()))

    @staticmethod
    def latest_unfinished(data: Path) -> "Save":
        folder = data / "terminal"
        paths = [path for path in folder.glob("*.json") if path.is_file()]
        for path in sorted(paths, key=lambda path: path.stat().st_mtime_ns, reverse=True):
            if (game := Save(path).read().game) and not game.is_over:
                return Save(path)
        raise SaveError(f"There is no unfinished game in {folder}: leave out --resume to start one.")

    @contextmanager
    def held(self) -> Iterator[None]:
        """Two terminals on one game would each write over the other's moves."""
        lock = FileLock(self.path.with_suffix(".lock"), timeout=0)
        with _writing(self.path.parent):
            try:
                held = lock.acquire()
            except Timeout:
                raise SaveError("That game is open in another terminal: leave it there first.") from None
        with held:
            yield

    def read(self) -> Table:
        try:
            game = load_record(self.path)
            levels, seed = _extras(decoded(self.path.read_bytes()), game.rules.players)
        except (RecordError, OSError) as error:
            reason = str(error).rstrip(".")
            raise SaveError(f"{self.path}: {reason}. Mend or move that file, or start a new game.") from None
        seats = [
            Seat(name, None if bot else KEYBOARD, bot) for name, bot in zip(game.names, levels, strict=True)
        ]
        room = Room((Member(KEYBOARD, "Keyboard"),), tuple(seats), switches=game.rules.switches())
        return Table(room, replace(game, seed=seed), games_begun=1)

    def write(self, table: Table) -> None:
        """Whole or not at all, so that neither Ctrl-C nor a full disk can damage what was there."""
        assert table.game
        data = record_data(table.game) | {
            "bots": [seat.bot for seat in table.room.seats],
            "seed": table.game.seed,
        }
        draft = self.path.with_suffix(".new")
        with _writing(self.path):
            with draft.open("w", encoding="utf-8") as file:
                file.write(json.dumps(data, ensure_ascii=False))
                file.flush()
                os.fsync(file.fileno())
            draft.replace(self.path)


def _extras(data: object, players: int) -> tuple[list[str | None], int | None]:
    assert isinstance(data, dict)
    levels, seed = data.get("bots"), data.get("seed")
    if not isinstance(levels, list) or len(levels) != players or None not in levels:
        raise RecordError('"bots" must have an entry for each player, with null for each person.')
    if any(level not in (None, *bots.NAMES, *bots.CAST) and not bots.is_own(level) for level in levels):
        raise RecordError(f'"bots" may name only {", ".join(bots.NAMES)}, or module:Class.')
    if seed is not None and type(seed) is not int:
        raise RecordError('"seed" must be a whole number, or null.')
    return levels, seed


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SaveError(f"The game cannot be saved in {path}: {error.strerror or error}.") from None

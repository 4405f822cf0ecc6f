"""Which bot is thinking, where and for how long: for `--move-seconds`, and for Ctrl-C."""

import ctypes
import sys
import traceback
from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import takewhile
from threading import get_ident
from time import monotonic
from typing import NamedTuple, TypeVar

from ..kernel.compiling import compile_or_load
from .entrants import own_line

GLANCE = 0.05  # Seconds between one look at the stopwatches and the next.

Given = TypeVar("Given")
Result = TypeVar("Result")


class Stopwatch(ctypes.Structure):
    """One thread's. It is plain memory, which processes can share. `since` is 0 unless a bot is thinking."""

    _fields_ = (
        ("since", ctypes.c_double),
        ("is_paused", ctypes.c_bool),
        ("where", ctypes.c_char * 600),
        ("line", ctypes.c_char * 600),
    )


class Thinking(NamedTuple):
    where: str  # The start of a sentence, which ends with the bot's name.
    seconds: float
    line: str

    def __str__(self) -> str:
        return f"{self.where} had been thinking for {self.seconds:.1f} s{self.line}."


_BY_THREAD: defaultdict[int, Stopwatch] = defaultdict(Stopwatch)


def use(watch: Stopwatch) -> None:
    """Makes it this thread's."""
    _BY_THREAD[get_ident()] = watch


def timed(where: str, think: Callable[[Given], Result], given: Given) -> Result:
    """Calls a bot, with this thread's stopwatch running."""
    watch = _BY_THREAD[get_ident()]
    watch.where, watch.line, watch.is_paused, watch.since = _fitted(where), b"", False, monotonic()
    try:
        return think(given)
    except KeyboardInterrupt as interrupt:
        line = own_line(traceback.extract_tb(interrupt.__traceback__))
        interrupt.add_note(str(Thinking(where, monotonic() - watch.since, line)))
        raise
    finally:
        watch.since = 0


def look_in() -> list[Thinking]:
    """The bots that are thinking in this process. It also notes on each stopwatch the line now being run."""
    watches = dict(_BY_THREAD)
    for thread, frame in sys._current_frames().items():
        if (watch := watches.get(thread)) and 0 < watch.since < monotonic() - GLANCE / 2:
            calls = list(
                takewhile(lambda call: call[0].f_code is not timed.__code__, traceback.walk_stack(frame))
            )
            # The kernel's first run is no fault of the bot that asks for it.
            is_compiling = any(call.f_code is compile_or_load.__code__ for call, _ in calls)
            if is_compiling or watch.is_paused:
                watch.since = monotonic()
            watch.is_paused = is_compiling
            watch.line = _fitted(
                own_line(traceback.StackSummary.extract(reversed(calls), lookup_lines=False))
            )
    return read(watches.values())


def read(watches: Iterable[Stopwatch]) -> list[Thinking]:
    now, copies = monotonic(), [Stopwatch.from_buffer_copy(watch) for watch in watches]
    return [
        Thinking(
            watch.where.decode(errors="replace"),
            0 if watch.is_paused else max(now - watch.since, 0),
            watch.line.decode(errors="replace"),
        )
        for watch in copies
        if watch.since
    ]


def _fitted(text: str) -> bytes:
    return text.encode(errors="replace")[: Stopwatch.where.size]

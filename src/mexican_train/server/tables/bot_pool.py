"""Gets a bot's moves from the thinkers."""

import asyncio
import logging

from ...rules import Move
from ...table.bot_turns import BotTurn, bot_moves, warm_up_expert
from ..thinkers import Thinkers

_log = logging.getLogger(__name__)


class BotPool:
    def __init__(self, thinkers: Thinkers) -> None:
        self._thinkers = thinkers
        self._warming: asyncio.Task[None] | None = None

    def warm_up(self) -> asyncio.Task[None]:
        """Compiles the expert in one worker. The others then find it in Numba's cache."""
        if self._warming is None:
            self._warming = asyncio.create_task(self._warm_up())
        return self._warming

    async def expert_effort(self) -> float:
        """Waits until the expert is ready, and gives the effort that the server can now afford."""
        await asyncio.shield(self.warm_up())
        return self._thinkers.effort()

    async def moves(self, turn: BotTurn) -> list[Move]:
        legal = turn.view.legal_moves()
        if len(legal) == 1 and not turn.view.board.turn.is_opening:
            return legal
        try:
            effort = await self.expert_effort() if turn.level == "expert" else 1.0
            moves = await self._thinkers.run(bot_moves, turn.level, turn.view, effort)
        except Exception:
            _log.exception("The %s bot failed, so it plays its first legal move.", turn.level)
            return legal[:1]
        return moves

    def close(self) -> None:
        if self._warming:
            self._warming.cancel()

    async def _warm_up(self) -> None:
        try:
            await self._thinkers.run(warm_up_expert)
        except Exception:
            _log.exception("The expert could not be made ready.")

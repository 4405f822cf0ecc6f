from typing import Literal

from ..words import Message, MessageError


class TableError(MessageError):
    """A request that the table refuses, with a sentence for whoever asked."""

    def __init__(
        self, code: Literal["illegal", "forbidden", "stale", "limit", "malformed"], reason: Message
    ) -> None:
        super().__init__(reason)
        self.code = code

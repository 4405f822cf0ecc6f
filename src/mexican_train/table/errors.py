from typing import Literal


class TableError(Exception):
    """A request that the table refuses. The message is a sentence for whoever asked."""

    def __init__(
        self, code: Literal["illegal", "forbidden", "stale", "limit", "malformed"], reason: str
    ) -> None:
        super().__init__(reason)
        self.code = code

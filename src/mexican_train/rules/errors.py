"""What the rules refuse. Each message is a sentence that can be shown to a player."""


class RulesError(ValueError):
    """Rules, a deal or a tile that cannot be played with."""


class IllegalMoveError(ValueError):
    """A move that the position does not allow."""


def quoted(value: object) -> str:
    """Someone's input as it stands in a message: short, and on one line."""
    text = repr(value)
    return text if len(text) <= 40 else f"{text[:37]}..."

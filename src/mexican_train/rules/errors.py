"""What the rules refuse. Each message is a sentence that can be shown to a player."""

from ..words import MessageError, msg


class RulesError(MessageError, ValueError):
    """Rules, a deal or a tile that cannot be played with."""


class IllegalMoveError(MessageError, ValueError):
    """A move that the position does not allow."""


def quoted(value: object) -> str:
    """Someone's input as it stands in a message: short, and on one line."""
    text = repr(value)
    return text if len(text) <= 40 else f"{text[:37]}..."


def out_of_range(name: str, allowed: range, value: object) -> RulesError:
    message = msg(
        "{name} must be a whole number from {least} to {most}, not {value}.",
        name=name,
        least=allowed[0],
        most=allowed[-1],
        value=quoted(value),
    )
    return RulesError(message)

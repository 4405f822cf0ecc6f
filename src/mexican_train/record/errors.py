from ..words import MessageError


class RecordError(MessageError, ValueError):
    """A record that is damaged, or that is not of a game played by its rules."""

"""Errors that can be told to a player in their own language."""

from .messages import Message, verbatim


class MessageError(Exception):
    """`raise SomeError(msg(...))`. `str(error)` and `error.args` are English, as programs expect."""

    def __init__(self, *args: object) -> None:
        super().__init__(*(str(arg) if isinstance(arg, Message) else arg for arg in args))
        self.message = args[0] if args and isinstance(args[0], Message) else verbatim(super().__str__())


def message_of(error: BaseException) -> Message:
    return error.message if isinstance(error, MessageError) else verbatim(str(error))

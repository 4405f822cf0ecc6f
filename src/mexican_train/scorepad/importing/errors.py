"""Why a file cannot be read as a score sheet."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from ...words import Message, MessageError, msg
from ..errors import SheetError


class FileError(SheetError):
    """Where the file reads two ways, one of the `answers` for the choice called `question` settles it."""

    def __init__(
        self, reason: Message, place: Message | None = None, question: str = "", answers: Sequence[str] = ()
    ) -> None:
        super().__init__(placed(reason, place))
        self.place, self.question, self.answers = place, question, list(answers)

    def in_file(self, name: str) -> str:
        return f"{name}, {self}" if self.place else f"{name}: {self}"


class NoScoresError(FileError):
    """A file or worksheet that holds something other than scores."""


class TooLargeError(FileError):
    """A file past the stated limits."""


@contextmanager
def located(place: Message | None) -> Iterator[None]:
    """Makes any refusal into one of the file, at that place."""
    try:
        yield
    except FileError as error:
        raise FileError(error.message, place, error.question, error.answers) from None
    except MessageError as error:
        raise FileError(error.message, place) from None


def placed(sentence: Message, place: Message | None) -> Message:
    # Translators: a place in a file, such as "row 7, Bo", and a sentence about it.
    return msg("{place}: {sentence}", place=place, sentence=sentence) if place else sentence

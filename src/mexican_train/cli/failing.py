"""How a command refuses: one sentence on standard error, and status 1."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

import typer


def fail(reason: object) -> NoReturn:
    print(reason, file=sys.stderr)
    raise typer.Exit(1)


@contextmanager
def failing_on(*kinds: type[Exception], about: object = "") -> Iterator[None]:
    """Refuses with the words of such an error, after the name of the file that it is `about`."""
    try:
        yield
    except kinds as error:
        fail(f"{about}: {error}" if about else error)

"""How a command refuses: one sentence on standard error, and status 1."""

import sys
from typing import NoReturn

import typer


def fail(reason: object) -> NoReturn:
    print(reason, file=sys.stderr)
    raise typer.Exit(1)

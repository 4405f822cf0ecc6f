"""`--database`, for every command that can use PostgreSQL."""

from importlib.util import find_spec
from typing import Annotated

import typer

from .failing import fail


def _with_its_driver(url: str | None) -> str | None:
    if url and not find_spec("psycopg"):
        fail("--database needs the extra postgres: pip install 'mexican-train[postgres]'.")
    return url or None


DatabaseOption = Annotated[
    str | None,
    typer.Option(
        "--database",
        metavar="URL",
        envvar="MEXICAN_TRAIN_DATABASE",
        callback=_with_its_driver,
        help="A PostgreSQL database, as postgresql://user:password@host/name, which servers can share.",
    ),
]

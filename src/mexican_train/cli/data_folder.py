"""`--data`, for every command that keeps games."""

from pathlib import Path
from typing import Annotated

import typer

DataOption = Annotated[
    Path | None,
    typer.Option(
        "--data",
        metavar="DIR",
        envvar="MEXICAN_TRAIN_DATA",
        help="Where games are kept. Your user data folder unless set.",
    ),
]


def data_folder(chosen: Path | None) -> Path:
    from platformdirs import user_data_path

    return chosen.expanduser() if chosen else user_data_path("mexican-train", appauthor=False)

"""Gathers the commands into one program."""

from importlib import import_module
from pkgutil import iter_modules
from typing import Annotated

import typer

from . import commands

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)

for _module in iter_modules(commands.__path__):
    app.command()(getattr(import_module(f"{commands.__name__}.{_module.name}"), _module.name))


@app.callback(invoke_without_command=True)
def mexican_train(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version and exit.")] = False,
) -> None:
    """Mexican Train dominoes. With no command, serves the game and opens it in your browser."""
    if version:
        from importlib.metadata import version as version_of

        print(f"mexican-train {version_of('mexican-train')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        # Through the parser, so that settings in the environment count here too.
        app(["serve"], prog_name="mexican-train")

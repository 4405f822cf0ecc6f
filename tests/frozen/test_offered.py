"""All that has been offered to other programs. A line of offered.txt may be added, and never removed."""

import inspect
import re
from dataclasses import fields
from pathlib import Path
from tempfile import TemporaryDirectory

import typer

import mexican_train
from mexican_train import Game, Rules, bots, env
from mexican_train.cli.app import app
from mexican_train.rules.presets import PRESETS
from mexican_train.rules.switches import DEFAULTS
from mexican_train.server.app import make_app
from mexican_train.server.settings import Settings
from mexican_train.service import LiveRequest
from mexican_train.service.requests import REQUESTS

HERE = Path(__file__).parent
DOCS = HERE.parents[1] / "docs"


def arguments(name, function):
    """A line each, so that a later version can add an optional one."""
    for at, parameter in enumerate(inspect.signature(function).parameters.values()):
        place = at if parameter.kind is parameter.POSITIONAL_OR_KEYWORD else parameter.kind.description
        default = "" if parameter.default is parameter.empty else f"={parameter.default!r}"
        yield f"{name}({place}: {parameter.name}{default})"


def library():
    yield from (f"name {name}" for name in mexican_train.__all__ if hasattr(mexican_train, name))
    for function in (
        mexican_train.best_train,
        mexican_train.read_record,
        mexican_train.write_record,
        mexican_train.weigh,
        mexican_train.play_out,
        bots.make,
        *(getattr(env, name) for name in env.__all__),
    ):
        yield from arguments(function.__name__, function)
    game = Game.new(Rules.classic(), seed=1)
    view = game.view(game.round.turn)
    samples = [game, game.rules, game.round, view, view.hand[0], view.legal_moves()[0], view.trains[0]]
    manual = (DOCS / "library.md").read_text(encoding="utf-8")
    for sample in samples:
        kind = type(sample).__name__
        section = manual.partition(f"### {kind}\n")[2].partition("\n#")[0]
        cells = " ".join(re.findall(r"^\| (`.*?) \|", section, re.MULTILINE))
        for member in re.findall(rf"`(?:{kind}\.)?([a-z_]+)", cells):
            yield f"member {kind}.{member}"
            if callable(value := getattr(sample, member)):
                yield from arguments(f"{kind}.{member}", value)


def rules():
    yield from (f"bot {name}" for name in bots.NAMES)
    yield from (f"preset {name}" for name in PRESETS)
    for name, default in DEFAULTS.items():
        yield f"rule {name}"
        yield from (f"rule {name}={value}" for value in (type(default) if isinstance(default, str) else ()))


def commands():
    program = typer.main.get_command(app)
    for name, command in {"mexican-train": program, **program.commands}.items():
        for parameter in command.params:
            yield from (f"command {name} {flag}" for flag in parameter.opts)
            if parameter.envvar:
                yield f"command {name} ${parameter.envvar}"


def protocol():
    manual = (DOCS / "protocol.md").read_text(encoding="utf-8")
    with TemporaryDirectory(ignore_cleanup_errors=True) as data:
        routes = make_app(Settings(Path(data))).routes
    for route in routes:
        for method in getattr(route, "methods", None) or ["GET"]:
            if f"`{method} {(path := route.path.replace('{table}', '{id}'))}`" in manual:
                yield f"route {method} {path}"
    for request, shape in REQUESTS.items():
        if issubclass(shape, LiveRequest):
            yield f"request {request}"
            yield from (
                f"request {request} {f.name}" for f in fields(shape) if f.name not in ("id", "number")
            )


def offered():
    return {*library(), *rules(), *commands(), *protocol()}


def listed():
    return set((HERE / "offered.txt").read_text(encoding="utf-8").splitlines())


def test_nothing_that_was_offered_has_gone():
    assert sorted(listed() - offered()) == []


def test_nothing_is_offered_without_being_listed():
    assert sorted(offered() - listed()) == []

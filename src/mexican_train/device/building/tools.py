"""Running the programs that a build needs."""

import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path


class BuildError(Exception):
    """The site cannot be built. The message says what to do."""


def node_tool(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise BuildError(f"Building the site needs {name}: install Node.js from https://nodejs.org.")


def run(*command: str | Path, folder: Path, environment: Mapping[str, str] | None = None) -> None:
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    if done.returncode:
        raise BuildError(f"{Path(command[0]).name} failed:\n{done.stderr.strip()[-2000:]}")

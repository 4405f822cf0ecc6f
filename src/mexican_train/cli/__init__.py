"""The `mexican-train` command."""

import io
import sys


def main() -> None:
    from .app import app  # Not at the top: worker processes import this package too, and need none of it.

    # A name in another script must not crash a terminal or a pipe that cannot show it.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    app(prog_name="mexican-train")

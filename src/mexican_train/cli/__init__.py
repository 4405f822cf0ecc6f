"""The `mexican-train` command."""


def main() -> None:
    from .app import app  # Not at the top: worker processes import this package too, and need none of it.

    app(prog_name="mexican-train")

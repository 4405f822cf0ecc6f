"""A real PostgreSQL in a temporary folder, on a loopback port of its own. It is never the system's."""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil
import psycopg

PASSWORD = "correct-horse-battery"


def programs() -> Path | None:
    """The folder of PostgreSQL's programs. Debian keeps it off the path."""
    on_the_path = [Path(found).resolve()] if (found := shutil.which("initdb")) else []
    debians = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)
    return next((initdb.parent for initdb in (*on_the_path, *debians)), None)


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


class Postgres:
    """Use it in a `with`. It waits for the disk only if it `is_durable`."""

    def __init__(self, is_durable: bool = False) -> None:
        found = programs()
        assert found, "These tests need PostgreSQL: scripts/test installs it."
        self._programs = found
        self._is_durable = is_durable
        self._user = "nobody" if os.getuid() == 0 else None  # PostgreSQL refuses to run as root.
        self.port = free_port()

    def __enter__(self) -> "Postgres":
        self._folder = Path(tempfile.mkdtemp(prefix="mexican-train-postgres-"))
        (self._folder / "password").write_text(PASSWORD)
        if self._user:
            for path in (self._folder, self._folder / "password"):
                shutil.chown(path, self._user)
        flags = "-D data -U train --pwfile password -A scram-sha-256 -E UTF8 --no-locale --no-sync"
        assert self._run("initdb", *flags.split()).wait() == 0, self.log
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop(signal.SIGQUIT)
        shutil.rmtree(self._folder)

    @property
    def log(self) -> str:
        return (self._folder / "log").read_text()

    def url(self, name: str = "postgres") -> str:
        return f"postgresql://train:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def new_database(self, options: str = "") -> str:
        """Gives its URL."""
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {(name := f'train_{secrets.token_hex(4)}')} {options}")
        return self.url(name)

    def cpu_seconds(self) -> float:
        """Of all its processes, with those that have ended."""
        parent, seconds = psutil.Process(self.process.pid), 0.0
        for process in (parent, *parent.children()):
            with suppress(psutil.NoSuchProcess):
                seconds += sum(process.cpu_times()[:4])
        return seconds

    def start(self) -> None:
        settings = ["listen_addresses=127.0.0.1", "unix_socket_directories=", f"fsync={self._is_durable}"]
        self.process = self._run(
            "postgres", "-D", "data", f"--port={self.port}", *(f"--{s}" for s in settings)
        )
        while True:
            assert self.process.poll() is None, self.log
            with suppress(psycopg.OperationalError), psycopg.connect(self.url()):
                return
            time.sleep(0.05)

    def stop(self, how: int = signal.SIGINT) -> None:
        self.process.send_signal(how)
        self.process.wait(60)

    def kill(self) -> None:
        """Every process of it at once, as a power cut would."""
        self.process.send_signal(signal.SIGSTOP)  # So that it starts no more.
        children = psutil.Process(self.process.pid).children()
        for child in children:
            with suppress(psutil.NoSuchProcess):
                child.kill()
        self.stop(signal.SIGKILL)
        for child in children:
            with suppress(psutil.NoSuchProcess):
                while child.status() != psutil.STATUS_ZOMBIE:
                    time.sleep(0.01)

    def _run(self, program: str, *arguments: str) -> "subprocess.Popen[bytes]":
        with (self._folder / "log").open("a") as log:
            command = [str(self._programs / program), *arguments]
            return subprocess.Popen(command, cwd=self._folder, user=self._user, stdout=log, stderr=log)


if __name__ == "__main__":
    sys.exit(programs() is None)

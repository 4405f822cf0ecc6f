"""A real server in a process of its own, on loopback."""

import re
import subprocess
import sys
from pathlib import Path

from tests.server.client import ServerDoor

ROOMY = ("--table-rate", "100000", "--request-rate", "100000", "--message-rate", "100000")
# What a worker prints when a test has killed its server at the moment of starting it.
ORPHAN = re.compile(r"Traceback .*\n  .*\n  .*spawn_main\n(?:  .*\n)+(?:EOF|FileNotFound)Error.*\n")


class Server(ServerDoor):
    """Use it in a `with`, or call `start` and `stop`. Rate limits are raised unless `flags` are given."""

    def __init__(self, data, flags=ROOMY, **popen):
        self.data = Path(data)
        self.flags = flags
        self.port = 0
        self.process = None
        self._popen = popen
        self._log = self.data.parent / f"{self.data.name}-server.log"

    @property
    def url(self):
        """With no slash at the end."""
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        return ORPHAN.sub("", self._log.read_text())

    def start(self):
        command = ["serve", "--no-browser", "--data", str(self.data), "--port", str(self.port), *self.flags]
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-P", Path(__file__).with_name("deals.py"), *command],
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                **self._popen,
            )
        # The address is printed once the port is listening, so no request after this is refused.
        found = re.search(r":(\d+)/", self.process.stdout.readline())
        assert found, self.log
        self.port = int(found[1])
        return self

    def stop(self):
        """Asks it to stop, and gives its exit status."""
        self.process.terminate()
        return self._ended()

    def kill(self):
        self.process.kill()
        self._ended()

    def restart(self):
        """Kills it outright, and starts it again on the same port."""
        self.kill()
        return self.start()

    def _ended(self):
        try:
            return self.process.wait(30)
        finally:
            self.process.kill()
            self.process.stdout.close()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

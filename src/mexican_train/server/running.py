"""Starting the server: one to a data folder, on the first free port. And stopping it gently."""

import errno
import logging
import os
import signal
import socket
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from types import FrameType

import filelock
import uvicorn
from starlette.datastructures import State

from ..sharing.tunnel import Tunnel
from ..storage.errors import DatabaseError
from .app import make_app
from .following import LARGEST_MESSAGE
from .outbox import DirectSocket
from .settings import Settings

_PORTS_TRIED = 20


class StartError(Exception):
    """Why the server cannot start."""


class AlreadyRunningError(StartError):
    def __init__(self, data: Path, address: str) -> None:
        super().__init__(
            f"A server is using {data} already, at {address}: stop it, or choose another --data."
        )
        self.address = address


class _DrainingServer(uvicorn.Server):
    """After SIGTERM it says that it is not ready, and goes on serving while a load balancer notices."""

    _stop_at = float("inf")

    def __init__(self, config: uvicorn.Config, state: State) -> None:
        super().__init__(config)
        self._state = state

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        if sig == signal.SIGTERM and not self._state.is_draining:
            self._state.is_draining = True
            self._stop_at = time.monotonic() + self._state.settings.drain_seconds
        else:
            self.should_exit = True  # uvicorn's own would cut the stop short at a second Ctrl+C.

    async def serve(self, sockets: list[socket.socket] | None = None) -> None:
        await super().serve(sockets)
        _on_signals(signal.SIG_DFL)  # All is saved, so one more may end the process with no traceback.

    async def on_tick(self, counter: int) -> bool:
        return await super().on_tick(counter) or time.monotonic() >= self._stop_at


def serve(settings: Settings, port: int, on_ready: Callable[[str, int], None]) -> None:
    """Serves until told to stop. `on_ready` is given the server's local address, and its port."""
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    with ExitStack() as held:
        address_file = None if settings.database else held.enter_context(locked_data_folder(settings.data))
        listener = held.enter_context(_listening(settings, port))
        listeners, tunnel = [listener], None
        if settings.tunnel:
            listeners.append(held.enter_context(socket.create_server(("127.0.0.1", 0), backlog=2048)))
            tunnel = Tunnel(settings.tunnel, listeners[1].getsockname()[1])
        try:
            app = make_app(settings, tunnel)
        except DatabaseError as error:
            raise StartError(str(error)) from None
        if settings.metrics:
            _serve_metrics(held, app.state, *settings.metrics)
        port = listener.getsockname()[1]
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(settings.host, settings.host)
        address = f"http://{f'[{host}]' if ':' in host else host}:{port}/"
        if address_file:
            with suppress(OSError):  # On a full disk the games can still be read.
                address_file.write_text(address, encoding="utf-8")
        config = uvicorn.Config(
            app,
            loop=f"{__package__}.windows:new_loop" if sys.platform == "win32" else "auto",
            ws=DirectSocket,
            ws_max_size=8 * LARGEST_MESSAGE,  # Up to here, a message that is too long still gets an answer.
            ws_per_message_deflate=False,
            forwarded_allow_ips=list(settings.trusted_proxies),
            log_config=None,
            access_log=False,  # A table's address lets its reader in.
            server_header=False,
            timeout_graceful_shutdown=5,
        )
        _allow_enough_open_files(settings)
        server = _DrainingServer(config, app.state)
        _on_signals(server.handle_exit)
        on_ready(address, port)
        server.run(listeners)


def _on_signals(handler: Callable[[int, FrameType | None], None] | signal.Handlers) -> None:
    for each in (signal.SIGINT, signal.SIGTERM):
        signal.signal(each, handler)


def _serve_metrics(held: ExitStack, state: State, host: str, port: int) -> None:
    from .metrics import serving_metrics

    try:
        held.enter_context(serving_metrics(state, host, port))
    except OSError as error:
        raise StartError(f"Metrics cannot be served on {host}, port {port}: {error.strerror}.") from None


def _allow_enough_open_files(settings: Settings) -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * settings.limits.connections + 256
        with suppress(ValueError, OSError):
            allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, allowed), hard))


@contextmanager
def locked_data_folder(data: Path) -> Iterator[Path]:
    """Two servers on one SQLite file would each think that they held the latest move."""
    lock, address_file = filelock.FileLock(data / "server.lock", timeout=0), data / "server.address"
    try:
        data.mkdir(mode=0o700, parents=True, exist_ok=True)
        held = lock.acquire()
    except filelock.Timeout:
        address = address_file.read_text(encoding="utf-8") if address_file.exists() else "an unknown address"
        raise AlreadyRunningError(data, address) from None
    except OSError as error:
        raise StartError(f"Games cannot be kept in {data}: {error.strerror}.") from None
    with held:
        yield address_file


def _listening(settings: Settings, first_port: int) -> socket.socket:
    # A proxy would go on sending guests to whatever holds the first port.
    last_port = first_port if settings.public_url else min(first_port + _PORTS_TRIED - 1, 65535)
    host = settings.host
    for port in range(first_port, last_port + 1):
        try:
            family = socket.AF_INET6 if ":" in host else socket.AF_INET
            return socket.create_server((host, port), family=family, backlog=2048)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                code = error.errno or 0
                cause = os.strerror(code) if code > 0 else "there is no such address"
                raise StartError(f"The server cannot listen on {host}, port {port}: {cause}.") from None
    taken = f"Port {port} is" if port == first_port else f"Ports {first_port} to {last_port} are"
    raise StartError(f"{taken} taken: choose another with --port.")

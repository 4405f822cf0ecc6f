import sys
import threading
from contextlib import suppress
from typing import Annotated, Any
from urllib.parse import urlsplit

import typer

from ...rules.errors import quoted
from ...server.settings import DEFAULT_KEEP_DAYS, DEFAULT_PORT, LOOPBACK_PROXIES, Limits, Settings
from ..data_folder import DataOption, data_folder
from ..failing import fail


def _setting(flag: str, help: str, panel: str | None = None, **more: Any) -> Any:
    variable = f"MEXICAN_TRAIN_{flag.replace('-', '_').upper()}"
    return typer.Option(f"--{flag}", envvar=variable, help=help, rich_help_panel=panel, **more)


def _limit(flag: str, help: str) -> Any:
    return _setting(flag, help, "Limits", min=1, metavar="N")


def serve(
    port: Annotated[
        int, _setting("port", "If it is taken, the next free one is used.", min=0, max=65535, metavar="N")
    ] = DEFAULT_PORT,
    data: DataOption = None,
    lan: Annotated[bool, _setting("lan", "Serve your home network, and not only this machine.")] = False,
    no_browser: Annotated[bool, _setting("no-browser", "Do not open the browser.")] = False,
    host: Annotated[
        str | None, _setting("host", "The address to listen on.", "Hosting", metavar="ADDRESS")
    ] = None,
    public_url: Annotated[
        str | None,
        _setting("public-url", "Where guests reach the server, for links.", "Hosting", metavar="URL"),
    ] = None,
    allow_host: Annotated[
        list[str] | None, _setting("allow-host", "Another name to answer to.", "Hosting", metavar="NAME")
    ] = None,
    trust_proxy: Annotated[
        list[str] | None,
        _setting(
            "trust-proxy", "A proxy's address or network. Loopback unless set.", "Hosting", metavar="ADDRESS"
        ),
    ] = None,
    keep_days: Annotated[
        int,
        _setting(
            "keep-days", "Days that an untouched table or sheet is kept.", "Hosting", min=1, metavar="N"
        ),
    ] = DEFAULT_KEEP_DAYS,
    max_tables: Annotated[int, _limit("max-tables", "Tables kept.")] = Limits.tables,
    max_connections: Annotated[int, _limit("max-connections", "Open sockets.")] = Limits.connections,
    max_per_address: Annotated[
        int, _limit("max-per-address", "Open sockets from one address.")
    ] = Limits.connections_per_address,
    message_rate: Annotated[
        int, _limit("message-rate", "Messages a second on one socket.")
    ] = Limits.messages_per_second,
    request_rate: Annotated[
        int, _limit("request-rate", "Requests a second from one address.")
    ] = Limits.requests_per_second,
    table_rate: Annotated[
        int, _limit("table-rate", "New tables and sheets an hour from one address.")
    ] = Limits.new_tables_per_hour,
) -> None:
    """Serve the game, and open it in your browser.

    Example: mexican-train serve --lan
    """
    from ...server.running import AlreadyRunningError, StartError
    from ...server.running import serve as run

    settings = Settings(
        data=data_folder(data),
        host=host or ("0.0.0.0" if lan else "127.0.0.1"),
        public_url=_checked_url(public_url) if public_url else None,
        allowed_hosts=tuple(allow_host or ()),
        trusted_proxies=tuple(trust_proxy or LOOPBACK_PROXIES),
        keep_days=keep_days,
        warm_up=not no_browser,
        limits=Limits(max_tables, max_connections, max_per_address, message_rate, request_rate, table_rate),
    )

    def on_ready(address: str, port: int) -> None:
        print(f"Mexican Train is at {address}")
        if settings.public_url:
            print(f"Guests reach it at {settings.public_url}/")
        elif lan:
            _print_lan_address(port)
        print("Every move is saved. Press Ctrl-C to stop.", flush=True)
        if not no_browser:
            threading.Thread(target=_open_browser, args=(address,), daemon=True).start()

    try:
        run(settings, port, on_ready)
    except AlreadyRunningError as error:
        # Someone who only wants to play is better served by the game that is running than by an error.
        if no_browser or port != DEFAULT_PORT or settings != Settings(settings.data, warm_up=True):
            fail(error)
        print(f"Mexican Train is running already, at {error.address}")
        _open_browser(error.address)
    except StartError as error:
        fail(error)


def _checked_url(url: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and not (parts.query or parts.fragment):
            return url.rstrip("/")
    fail(f"--public-url takes an address such as https://train.example.org, not {quoted(url)}.")


def _print_lan_address(port: int) -> None:
    from ...server.addresses import lan_address, qr_code

    if (address := lan_address()) is None:
        print("This machine is on no network, so no other device can reach it.")
        return
    link = f"http://{address}:{port}/"
    print(f"On your home network it is at {link}")
    with suppress(UnicodeEncodeError):
        qr_code(link).terminal(sys.stdout, compact=True, border=2)


def _open_browser(address: str) -> None:
    import webbrowser

    webbrowser.open(address)

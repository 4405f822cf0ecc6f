import os
import threading
from contextlib import suppress
from enum import StrEnum
from ipaddress import ip_interface
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlsplit

import typer

from ...rules.errors import quoted
from ...server.push_hosts import is_host_pattern
from ...server.settings import DEFAULT_PORT, LOOPBACK_PROXIES, SHARED_DRAIN_SECONDS, Limits, Settings
from ..data_folder import DataOption, data_folder
from ..database_url import DatabaseOption
from ..failing import fail

_NO_WARM_UP = "MEXICAN_TRAIN_NO_WARM_UP"  # Tests and benchmarks start many servers that never ask the expert.
TunnelChoice = StrEnum("TunnelChoice", ["tailscale", "cloudflare"])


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
    database: DatabaseOption = None,
    lan: Annotated[bool, _setting("lan", "Serve your home network, and not only this machine.")] = False,
    share: Annotated[bool, _setting("share", "Serve the internet too, and print the https link.")] = False,
    tunnel: Annotated[
        TunnelChoice | None, _setting("tunnel", "Share through this. Tailscale, if it is signed in.")
    ] = None,
    no_browser: Annotated[bool, _setting("no-browser", "Do not open the browser.")] = False,
    bot: Annotated[
        list[str] | None, typer.Option(metavar="MODULE:CLASS", help="Let tables seat this bot of your own.")
    ] = None,
    site: Annotated[
        Path | None, _setting("site", "Serve the installable app that `site` wrote there.", metavar="DIR")
    ] = None,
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
    push_host: Annotated[
        list[str] | None, _setting("push-host", "Another push service to send to.", "Hosting", metavar="NAME")
    ] = None,
    keep_days: Annotated[
        int | None,
        _setting("keep-days", "Delete what is untouched for so many days.", "Hosting", min=1, metavar="N"),
    ] = None,
    drain_seconds: Annotated[
        int | None,
        _setting(
            "drain-seconds",
            f"How long to go on serving after SIGTERM. {SHARED_DRAIN_SECONDS} with --database, or else 0.",
            "Hosting",
            min=0,
            metavar="N",
        ),
    ] = None,
    metrics: Annotated[
        str | None,
        _setting(
            "metrics",
            "Serve Prometheus metrics there. Loopback unless set.",
            "Hosting",
            metavar="[ADDRESS:]PORT",
        ),
    ] = None,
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

    Example: mexican-train serve --share
    """
    from ...server.running import AlreadyRunningError, StartError
    from ...server.running import serve as run
    from ..own_bots import offered

    if tunnel and not share:
        fail("--tunnel chooses how to share. Add --share to open this server to the internet.")
    if share and (public_url or trust_proxy):
        fail("--share brings its own address and proxy, so leave out --public-url and --trust-proxy.")
    settings = Settings(
        data=data_folder(data),
        database=database,
        drain_seconds=SHARED_DRAIN_SECONDS * bool(database) if drain_seconds is None else drain_seconds,
        metrics=_checked_metrics(metrics) if metrics else None,
        host=host or ("0.0.0.0" if lan else "127.0.0.1"),
        public_url=_checked_url(public_url) if public_url else None,
        tunnel=str(tunnel or "any") if share else None,
        allowed_hosts=tuple(allow_host or ()),
        trusted_proxies=_checked_proxies(trust_proxy) if trust_proxy else LOOPBACK_PROXIES,
        push_hosts=tuple(map(_checked_push_host, push_host or ())),
        keep_days=keep_days,
        site=_checked_site(site) if site else None,
        warm_up=_NO_WARM_UP not in os.environ,
        limits=Limits(max_tables, max_connections, max_per_address, message_rate, request_rate, table_rate),
    )

    def on_ready(address: str, port: int) -> None:
        print(f"Mexican Train is at {address}")
        if settings.public_url:
            print(f"Guests reach it at {settings.public_url}/")
        elif lan:
            _print_lan_addresses(port)
        print("Every move is saved. Press Ctrl-C to stop.", flush=True)
        if not no_browser:
            threading.Thread(target=_open_browser, args=(address,), daemon=True).start()

    try:
        with offered(bot or ()):
            run(settings, port, on_ready)
    except AlreadyRunningError as error:
        # Someone who only wants to play is better served by the game that is running than by an error.
        is_usual = port == DEFAULT_PORT and settings == Settings(settings.data, warm_up=settings.warm_up)
        if no_browser or bot or not is_usual:
            fail(error)
        print(f"Mexican Train is running already, at {error.address}")
        _open_browser(error.address)
    except StartError as error:
        fail(error)


def _checked_site(folder: Path) -> Path:
    from ...web_files import SERVICE_WORKER, VERSION

    if not (folder / SERVICE_WORKER).is_file():
        fail(f"{folder} holds no app. Write one there first: mexican-train site {folder}")
    page = folder / "index.html"
    if not page.is_file() or f'data-version="{VERSION}"'.encode() not in page.read_bytes():
        fail(f"The app in {folder} is not version {VERSION}. Write it again: mexican-train site {folder}")
    return folder


def _checked_metrics(place: str) -> tuple[str, int]:
    host, _, port = place.rpartition(":")
    if not (port.isdecimal() and len(port) <= 5 and 0 < int(port) < 2**16):
        fail(f"--metrics takes a port, or an address and a port such as 10.0.0.5:9642, not {quoted(place)}.")
    return host.strip("[]") or "127.0.0.1", int(port)


def _checked_url(url: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and not (parts.query or parts.fragment):
            return url.rstrip("/")
    fail(f"--public-url takes an address such as https://train.example.org, not {quoted(url)}.")


def _checked_push_host(host: str) -> str:
    if not is_host_pattern(host.lower()):
        fail(f"--push-host takes a name such as push.example.org or *.example.org:8443, not {quoted(host)}.")
    return host.lower().removesuffix(":443")


def _checked_proxies(proxies: list[str]) -> tuple[str, ...]:
    """uvicorn takes any text, and one that is no address silently matches no proxy."""
    if proxies == ["*"]:
        return ("*",)
    for proxy in proxies:
        try:
            interface = ip_interface(proxy)
        except ValueError:
            fail(
                "--trust-proxy takes one IP address or network, such as 10.0.0.5 or 10.0.0.0/8, "
                f"not {quoted(proxy)}. Repeat it for more."
            )
        if interface.ip != interface.network.network_address:
            fail(f"--trust-proxy takes {interface.ip} or {interface.network}, not {quoted(proxy)}.")
        if plain := getattr(interface.ip, "ipv4_mapped", None):
            fail(f"--trust-proxy takes an IPv4 address in its plain form, {plain}, not {quoted(proxy)}.")
    return tuple(proxies)


def _print_lan_addresses(port: int) -> None:
    from ...server.addresses import lan_addresses, print_qr_code

    links = [f"http://{address}:{port}/" for address in lan_addresses()]
    if not links:
        print("This machine is on no network, so no other device can reach it.")
        return
    print(f"On your home network it is at {links[0]}")
    print_qr_code(links[0])
    if links[1:]:
        print(f"If a phone cannot open that, try {' or '.join(links[1:])}")


def _open_browser(address: str) -> None:
    import webbrowser

    webbrowser.open(address)

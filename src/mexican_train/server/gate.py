"""Limits on rates and connections. Each check raises at once, or lets the caller through."""

import ipaddress
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from starlette.requests import HTTPConnection

from .refusals import RefusedError
from .settings import Limits

Clock = Callable[[], float]


class Allowance:
    """A token bucket: `burst` at once, refilled at `per_second`."""

    def __init__(self, per_second: float, burst: float, clock: Clock = time.monotonic) -> None:
        self._per_second = per_second
        self._burst = burst
        self._clock = clock
        self._left = burst
        self._counted_at = clock()

    def left(self) -> float:
        now = self._clock()
        self._left = min(self._burst, self._left + (now - self._counted_at) * self._per_second)
        self._counted_at = now
        return self._left

    def take(self) -> bool:
        if self.left() < 1:
            return False
        self._left -= 1
        return True

    def give_back(self) -> None:
        self._left += 1

    def is_full(self) -> bool:
        return self.left() >= self._burst


class Allowances:
    """An allowance for each address."""

    def __init__(self, per_second: float, burst: float, reason: str, clock: Clock = time.monotonic) -> None:
        self._new = partial(Allowance, per_second, burst, clock)
        self._reason = reason
        self._by_address: dict[str, Allowance] = {}
        self._tidy_at = 1024

    def spend(self, request: HTTPConnection) -> Allowance:
        if len(self._by_address) > self._tidy_at:
            self._by_address = {key: kept for key, kept in self._by_address.items() if not kept.is_full()}
            self._tidy_at = max(1024, 2 * len(self._by_address))
        address = address_of(request)
        if address not in self._by_address:
            self._by_address[address] = self._new()
        if not self._by_address[address].take():
            raise RefusedError("limit", self._reason)
        return self._by_address[address]


class Gate:
    """`requests` is spent for you on every API request. Spend the others where they apply."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._connections: Counter[str] = Counter()
        self._connection_count = 0
        rate, hourly = limits.requests_per_second, limits.new_tables_per_hour
        self.requests = Allowances(rate, 20 * rate, "Too many requests from your network: wait a moment.")
        self.creations = Allowances(
            hourly / 3600, hourly, f"One network may start {hourly} games or sheets an hour: try again soon."
        )
        self.thinking = Allowances(
            rate / 10, 2 * rate, "Too much thinking was asked for at once: wait a moment."
        )
        self._wrong_codes = Allowances(0.1, 60, "Too many wrong codes: wait a minute, or use the link.")
        self._all_wrong_codes = Allowance(2, 600)

    def message_allowance(self) -> Allowance:
        """For one socket."""
        return Allowance(self._limits.messages_per_second, 5 * self._limits.messages_per_second)

    @contextmanager
    def code_attempt(self, request: HTTPConnection) -> Iterator[None]:
        """Paid for first, so that attempts made together count. One that does not raise is refunded."""
        own = self._wrong_codes.spend(request)
        if not self._all_wrong_codes.take():
            raise RefusedError(
                "limit", "Codes are paused, since too many wrong ones were tried: use the link."
            )
        yield
        own.give_back()
        self._all_wrong_codes.give_back()

    @contextmanager
    def connection(self, socket: HTTPConnection) -> Iterator[None]:
        """Holds a place for a socket while it is open."""
        address = address_of(socket)
        if self._connection_count >= self._limits.connections:
            raise RefusedError("limit", "The server is full: try again in a while.")
        if self._connections[address] >= self._limits.connections_per_address:
            raise RefusedError("limit", "Too many devices on your network are connected: close some tabs.")
        self._connections[address] += 1
        self._connection_count += 1
        try:
            yield
        finally:
            self._connection_count -= 1
            self._connections[address] -= 1
            if not self._connections[address]:
                del self._connections[address]


def address_of(request: HTTPConnection) -> str:
    host = request.client.host if request.client else ""
    if ":" not in host:
        return host
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    # One home has a whole /64 to choose from.
    return str(address.ipv4_mapped or ipaddress.IPv6Address(int(address) >> 64 << 64))

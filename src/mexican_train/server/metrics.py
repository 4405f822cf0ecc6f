"""Prometheus metrics, on a port of their own, so that no proxy passes them to the public by mistake."""

from collections.abc import Iterator
from contextlib import contextmanager

from prometheus_client import CollectorRegistry, ProcessCollector, start_http_server
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector
from starlette.datastructures import State

_COUNTED = {
    "changes": "Changes that were stored: moves, chat, score edits and the like.",
    "transactions": "Transactions that wrote. One may hold many changes.",
    "conflicts": "Writes that lost a race to another server, and were judged again.",
    "failures": "Reads and writes that the database did not carry out.",
    "notifications": "News heard from other servers.",
}


class _Figures(Collector):
    """Reads what the server counts anyway, so that a move pays nothing for being measured."""

    def __init__(self, state: State) -> None:
        self._state = state

    def collect(self) -> Iterator[Metric]:
        state, database = self._state, self._state.backend.database
        for name, about in _COUNTED.items():
            yield CounterMetricFamily(f"mexican_train_{name}", about, database.counts[name])
        yield CounterMetricFamily(
            "mexican_train_write_seconds", "Time spent writing.", database.write_seconds
        )
        yield GaugeMetricFamily("mexican_train_sockets", "Open sockets.", state.rate_limits.connection_count)
        yield GaugeMetricFamily("mexican_train_draining", "1 after SIGTERM.", state.is_draining)
        yield GaugeMetricFamily(
            "mexican_train_longest_collection_seconds",
            "The CPU time of the longest pause to collect garbage.",
            state.collector.longest_seconds,
        )
        documents = GaugeMetricFamily("mexican_train_documents", "Documents in memory.", labels=["kind"])
        for kind, count in state.service.counts_in_memory().items():
            documents.add_metric([kind], count)
        yield documents


@contextmanager
def serving_metrics(state: State, host: str, port: int) -> Iterator[None]:
    registry = CollectorRegistry()
    registry.register(_Figures(state))
    ProcessCollector(registry=registry)
    server, _ = start_http_server(port, host, registry)
    try:
        yield
    finally:
        server.shutdown()
        server.server_close()

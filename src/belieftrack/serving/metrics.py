"""Prometheus metrics. With several workers, any one of them reports for all."""

import os

from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

_BUCKETS = 0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10


class Metrics:
    """Labels come from the routes, never from a request, so their number is bounded."""

    def __init__(self) -> None:
        self._registry = registry = CollectorRegistry()
        self.turns = Counter("belieftrack_turns", "Turns tracked.", registry=registry)
        self._requests = Counter(
            "belieftrack_requests", "Requests answered.", ["route", "status"], registry=registry
        )
        self._seconds = Histogram(
            "belieftrack_request_seconds",
            "Time to answer, waiting included.",
            ["route"],
            buckets=_BUCKETS,
            registry=registry,
        )

    def observe(self, route: str, status: int, seconds: float) -> None:
        """Count a request."""
        self._requests.labels(route, status).inc()
        self._seconds.labels(route).observe(seconds)

    def text(self) -> bytes:
        """The exposition format."""
        if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
            return generate_latest(self._registry)
        MultiProcessCollector(registry := CollectorRegistry())  # type: ignore[no-untyped-call]
        return generate_latest(registry)

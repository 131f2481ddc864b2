"""Listening, with one process or several, until asked to stop."""

import ipaddress
import os
import signal
import socket
import sys
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import uvicorn
from uvicorn.supervisors import Multiprocess

from belieftrack.errors import BeliefTrackError, quoted
from belieftrack.tracker import Tracker

_GRACE_SECONDS = 20  # for the requests in hand, after SIGTERM or Ctrl-C
_BACKLOG = 2048


@dataclass(frozen=True)
class Settings:
    """What each worker needs."""

    model: Path | None
    schema: Path | None
    api_key: str
    playground: bool

    def tracker(self) -> Tracker:
        """Load the model."""
        return Tracker.load(self.model, schema=self.schema, threads=1)


def run(settings: Settings, host: str, port: int, workers: int) -> None:
    """Serve until SIGTERM or Ctrl-C."""
    family, address = _resolved(host, port)
    if not settings.api_key and not ipaddress.ip_address(address[0]).is_loopback:
        raise BeliefTrackError(
            f"other machines can reach {quoted(host)}; set BELIEFTRACK_API_KEY to a random key."
        )
    tracker = settings.tracker()  # so that a mistake is one message, not one from each worker
    with _listening(family, address) as listener, TemporaryDirectory() as counters:
        if workers > 1:
            os.environ["PROMETHEUS_MULTIPROC_DIR"] = counters
        config = uvicorn.Config(
            partial(_app, settings, None if workers > 1 else tracker),
            factory=True,
            workers=workers,
            backlog=_BACKLOG,
            ws="none",
            log_level="warning",
            access_log=False,  # a client could put its user's words in a query string
            server_header=False,
            proxy_headers=False,
            timeout_graceful_shutdown=_GRACE_SECONDS,
        )
        name, port = listener.getsockname()[:2]
        url = f"http://{f'[{name}]' if family == socket.AF_INET6 else name}:{port}"
        # uvicorn raises the signal again once it has stopped, which would look like a failure.
        server = uvicorn.Server(config)
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: setattr(server, "should_exit", True))
        print(f"Serving on {url}", file=sys.stderr, flush=True)
        if workers > 1:
            del tracker
            Multiprocess(config, sockets=[listener]).run()
        else:
            server.run([listener])


def _app(settings: Settings, tracker: Tracker | None) -> Any:
    from belieftrack.serving.app import create_app  # after the counters' folder is chosen

    return create_app(
        tracker or settings.tracker(), api_key=settings.api_key, playground=settings.playground
    )


def _resolved(host: str, port: int) -> tuple[socket.AddressFamily, Any]:
    try:
        family, *_, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
    except (OSError, UnicodeError):
        raise BeliefTrackError(f"{quoted(host)} is no address; try 127.0.0.1.") from None
    return family, address


def _listening(family: socket.AddressFamily, address: Any) -> socket.socket:
    try:
        listener = socket.create_server(address, family=family, backlog=_BACKLOG)
    except OSError as error:
        raise BeliefTrackError(
            f"cannot listen on port {address[1]} ({os.strerror(error.errno or 0)}); choose another "
            "--port or --host."
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener

"""The one thread on which a worker tracks, and the short queue before it."""

import asyncio
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

from starlette.exceptions import HTTPException

from belieftrack import limits

T = TypeVar("T")

_STALLED_SECONDS = 2  # the queue has not moved for this long: someone's turns are very long


class Queue:
    """Keeps the event loop free to answer `/health`, and to refuse what would wait too long."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1)
        self._places = 0
        self._begun: float | None = None  # the job in hand

    @contextmanager
    def places(self, count: int) -> Iterator[None]:
        """Hold places for so many turns, or answer 503. Only the event loop calls this."""
        begun = self._begun
        is_stalled = begun is not None and time.monotonic() - begun > _STALLED_SECONDS
        if is_stalled or self._places + count > limits.WAITING_TURNS:
            raise HTTPException(503, "the service is busy; try again.", {"Retry-After": "1"})
        self._places += count
        try:
            yield
        finally:
            self._places -= count

    async def run(self, job: Callable[[], T]) -> T:
        """Wait for the thread to do a job."""
        return await asyncio.get_running_loop().run_in_executor(self._thread, self._timed, job)

    def _timed(self, job: Callable[[], T]) -> T:
        self._begun = time.monotonic()
        try:
            return job()
        finally:
            self._begun = None

"""The one thread on which a worker tracks, and the short queue before it."""

import asyncio
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, NamedTuple, TypeVar

from starlette.exceptions import HTTPException

from belieftrack import limits

T = TypeVar("T")

_STALLED_SECONDS = 2  # the queue has not moved for this long: someone's turns are very long


class Job(NamedTuple):
    """The work that a request asks for."""

    run: Callable[[], dict[str, Any]]
    turns: int
    is_one_text: bool = False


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

    async def run(self, job: Callable[[], T], *, is_brief: bool) -> T:
        """Wait for the thread to do a job. A lone brief one is not worth handing over."""
        if is_brief:
            await asyncio.sleep(0)  # so that requests which came with it take their places
            if self._places == 1:
                return job()
        return await asyncio.get_running_loop().run_in_executor(self._thread, self._timed, job)

    def _timed(self, job: Callable[[], T]) -> T:
        self._begun = time.monotonic()
        try:
            return job()
        finally:
            self._begun = None

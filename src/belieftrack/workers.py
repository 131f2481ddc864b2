"""Independent jobs on this machine's cores, or on a Ray cluster."""

import logging
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, TypeVar

from belieftrack.errors import BeliefTrackError, quoted, require

T = TypeVar("T")
Jobs = Sequence[tuple[Any, ...]]

_RETRIES = 3  # of a job whose Ray worker died
_RERUN = "run the same command to do what is missing."


@dataclass(frozen=True)
class Workers:
    """Where jobs run, and how many at once: by default one for each core."""

    count: int | None = None
    ray_address: str | None = None

    def map(self, function: Callable[..., T], jobs: Jobs) -> Iterator[T]:
        """Call the function with each job's arguments, and yield the results as they come.

        A job may be begun twice, so its output has to be atomic.
        """
        if self.ray_address:
            require("ray", "ray")
            return _on_ray(function, jobs, self.ray_address, self.count or len(jobs))
        return _in_processes(function, jobs, self.count or usable_cores())


def usable_cores() -> int:
    """How many cores this process may run on."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _in_processes(function: Callable[..., T], jobs: Jobs, count: int) -> Iterator[T]:
    import multiprocessing
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, as_completed

    context = multiprocessing.get_context("spawn")
    others = set(context.active_children())
    pool = ProcessPoolExecutor(count, context, signal.signal, (signal.SIGINT, signal.SIG_IGN))
    try:
        for future in as_completed([pool.submit(function, *job) for job in jobs]):
            yield future.result()
    except BaseException as error:
        for worker in set(context.active_children()) - others:
            worker.terminate()  # what it has saved is whole at any moment
        if isinstance(error, BrokenExecutor):
            raise BeliefTrackError(f"a worker was killed, perhaps for memory; {_RERUN}") from None
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _on_ray(function: Callable[..., T], jobs: Jobs, address: str, most: int) -> Iterator[T]:
    import ray

    try:
        ray.init(address=address, logging_level=logging.ERROR, log_to_driver=False)
    except (ConnectionError, ValueError, ray.exceptions.RayError) as error:
        raise BeliefTrackError(
            f"no Ray cluster answers at {quoted(address)}; check the address, and that this "
            "machine has the cluster's token."
        ) from error
    try:
        task: Any = ray.remote(max_retries=_RETRIES)(lambda *job: function(*job))
        launched = (task.remote(*job) for job in jobs)
        running = list(islice(launched, most))
        while running:
            [finished], running = ray.wait(running)
            yield ray.get(finished)
            running += islice(launched, 1)
    except ray.exceptions.RayTaskError as error:
        raise error.cause from None
    except ray.exceptions.RayError as error:
        raise BeliefTrackError(f"Ray failed ({type(error).__name__}); {_RERUN}") from error
    finally:
        ray.shutdown()

"""What a reader could not carry over from another format."""

import logging
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_counts: ContextVar[Counter[str] | None] = ContextVar("omissions", default=None)


def left_out(what: str, *, is_untracked: bool = False) -> None:
    """Note an omission. Only a field that will not be tracked is worth a warning when unasked."""
    if (counts := _counts.get()) is not None:
        counts[what] += 1
    elif is_untracked:
        logging.getLogger(__name__).warning("Left out: %s.", what)


@contextmanager
def counted() -> Iterator[Counter[str]]:
    """Collect the omissions made inside."""
    token = _counts.set(counts := Counter[str]())
    try:
        yield counts
    finally:
        _counts.reset(token)

"""Opening users' text files."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from belieftrack.errors import BeliefTrackError


@contextmanager
def open_text(path: Path, error: type[BeliefTrackError]) -> Iterator[TextIO]:
    """Open a UTF-8 file, raising `error` if it cannot be opened or decoded."""
    try:
        with path.open(encoding="utf-8-sig") as file:
            yield file
    except UnicodeDecodeError:
        raise error("this is not UTF-8 text; save it as UTF-8.") from None
    except OSError as fault:
        raise error(f"cannot be read ({fault.strerror}); check the path.") from None


def read_rest(file: TextIO, limit: int, error: type[BeliefTrackError]) -> str:
    """Read to the end of a file, refusing one of more than `limit` characters."""
    text = file.read(limit + 1)
    if len(text) > limit:
        raise error(f"over the limit of {limit // 1_000_000} MB; split it.")
    return text

"""Reading and writing users' files."""

import glob
import gzip
import os
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import BinaryIO, TextIO, TypeVar, cast

from pydantic import TypeAdapter, ValidationError

from belieftrack import limits
from belieftrack.errors import BeliefTrackError, located
from belieftrack.validation import parse_json, validate

T = TypeVar("T")

_CHUNK = 1 << 18  # characters: asking for a whole limit at once reserves that much memory


@contextmanager
def open_text(path: Path, error: type[BeliefTrackError]) -> Iterator[TextIO]:
    """Open a UTF-8 file, raising `error` if it cannot be opened or decoded. It may be gzipped."""
    try:
        with (gzip.open if _is_gzipped(path) else open)(path, "rt", encoding="utf-8-sig") as file:
            yield cast(TextIO, file)
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise error("this is not a whole gzip file; download it again.") from None
    except UnicodeDecodeError:
        raise error("this is not UTF-8 text; save it as UTF-8.") from None
    except OSError as fault:
        raise error(f"cannot be read ({fault.strerror}); check the path.") from None


def read_rest(file: TextIO, limit: int, error: type[BeliefTrackError]) -> str:
    """Read to the end of a file, refusing one of more than `limit` characters."""
    chunks, size = [], 0
    while chunk := file.read(_CHUNK):
        chunks.append(chunk)
        if (size := size + len(chunk)) > limit:
            raise error(f"over the limit of {limit // 1_000_000} MB; split it.")
    return "".join(chunks)


def read_lines(path: Path, limit: int, error: type[BeliefTrackError]) -> Iterator[tuple[int, str]]:
    """Yield the lines that are not blank, with their numbers, refusing one over `limit`."""
    with open_text(path, error) as file:
        for number, line in enumerate(iter(lambda: file.readline(limit + 1), ""), start=1):
            if len(line) > limit:
                raise error(f"line {number}: over the limit of {limit:,} characters; split it.")
            # Joined files keep each part's byte-order mark.
            if (text := line.lstrip("\ufeff").rstrip("\n")).strip():
                yield number, text


def read_json(path: Path, shape: TypeAdapter[T], error: type[BeliefTrackError]) -> T:
    """Read a JSON file of a known shape, raising `error` with the file and the place."""
    with located(path):
        with open_text(path, error) as file:
            text = read_rest(file, limits.JSON_FILE_BYTES, error)
        try:
            return shape.validate_json(text)
        except ValidationError:  # parsing in Python is several times slower, but says more
            return validate(shape, parse_json(text, error), error)


@contextmanager
def replacing(path: Path, error: type[BeliefTrackError]) -> Iterator[BinaryIO]:
    """Yield a file that takes the place of `path` only once the block has written all of it."""
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with partial.open("wb") as file:
                yield file
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as fault:
        raise error(
            f"{path} could not be written ({fault.strerror}); free some space or choose "
            "another path."
        ) from None


def remove_partials(path: Path) -> None:
    """Delete what killed processes left of their attempts to replace a file."""
    for partial in path.parent.glob(f".{glob.escape(path.name)}.*.partial"):
        partial.unlink(missing_ok=True)


def write_whole(path: Path, content: str | bytes, error: type[BeliefTrackError]) -> None:
    """Write a file, or leave what was there."""
    with replacing(path, error) as file:
        file.write(content.encode(errors="replace") if isinstance(content, str) else content)


def write_lines(path: Path, lines: Iterable[str], error: type[BeliefTrackError]) -> None:
    """Like `write_whole`, for text as it is made. It is gzipped if the name says so."""
    with (
        replacing(path, error) as raw,
        gzip.GzipFile("", "wb", fileobj=raw) if _is_gzipped(path) else nullcontext(raw) as file,
    ):
        file.writelines(line.encode() for line in lines)


def _is_gzipped(path: Path) -> bool:
    return path.suffix.lower() == ".gz"

"""Tracking a folder of log shards, each into its own file, so that a rerun does what is missing."""

import hashlib
import os
from collections.abc import Iterator
from functools import lru_cache
from itertools import tee
from pathlib import Path

from belieftrack.errors import BeliefTrackError, DialogueError
from belieftrack.formats.dialogues import read_dialogues, states_line
from belieftrack.formats.files import remove_partials, replacing, write_whole
from belieftrack.formats.paths import shards_in
from belieftrack.formats.schemas import read_schema
from belieftrack.models.folder import ModelFolder
from belieftrack.tracker import Tracker
from belieftrack.workers import Workers

_RUN_FILE = ".belieftrack-run"  # says which model and schema wrote a folder's results


def track_shards(
    data: Path, out: Path, model: Path | None, schema: Path | None, workers: Workers
) -> Iterator[str]:
    """Track each shard that has no current result in `out`, and yield lines of progress."""
    targets = _targets(data, out)
    folder = ModelFolder.named(model)
    tracked = read_schema(schema) if schema else folder.schema()
    run = hashlib.sha256(f"{folder.fingerprint()} {tracked!r}".encode()).hexdigest()
    _claim(out, run)
    missing = {target: shard for target, shard in targets.items() if not _is_current(target, shard)}
    yield f"{len(missing)} of {len(targets)} shards to do."
    if not missing:
        return
    settings = model and folder.path.resolve(), schema and schema.resolve(), run
    largest_first = sorted(missing.items(), key=lambda pair: -pair[1].stat().st_size)
    jobs = [(shard.resolve(), target.resolve(), *settings) for target, shard in largest_first]
    faults = []
    for count, (name, fault) in enumerate(workers.map(_track_shard, jobs), start=1):
        faults += [fault] if fault else []
        yield f"{'Failed' if fault else 'Finished'} {name} ({count} of {len(jobs)})."
    for target in missing:
        remove_partials(target)
    if faults:
        raise DialogueError(f"{min(faults)} Shards without a result: {len(faults)}.")


def _targets(data: Path, out: Path) -> dict[Path, Path]:
    if data.resolve().is_relative_to(out.resolve()):
        raise BeliefTrackError(f"{out} holds the logs themselves; name another folder for --out.")
    shards = shards_in(data) if data.is_dir() else [data] * data.is_file()
    targets: dict[Path, Path] = {}
    for shard in (each for each in shards if not each.resolve().is_relative_to(out.resolve())):
        name = Path(shard.relative_to(data) if data.is_dir() else shard.name)
        target = out / Path(str(name).removesuffix(".gz")).with_suffix(".jsonl")
        if targets.setdefault(target, shard) != shard:
            raise DialogueError(f"{shard} and {targets[target]} would share a result; rename one.")
    if not targets:
        raise DialogueError(f"{data}: there are no .jsonl files; name a folder of them, or one.")
    return targets


def _claim(out: Path, run: str) -> None:
    record = out / _RUN_FILE
    is_used = out.is_file() or (out.is_dir() and bool(shards_in(out)))
    if is_used and not (record.is_file() and record.read_text("utf-8") == run):
        raise BeliefTrackError(
            f"{out} has other files, or another model's or schema's results; name a new folder."
        )
    write_whole(record, run, BeliefTrackError)


def _is_current(target: Path, shard: Path) -> bool:
    # A result has its shard's time, so a log that has grown since is tracked again.
    return target.exists() and target.stat().st_mtime_ns == shard.stat().st_mtime_ns


def _track_shard(
    shard: Path, target: Path, model: Path | None, schema: Path | None, run: str
) -> tuple[str, str]:
    """Return the shard's name, and what is wrong with it. One bad log does not stop the others."""
    tracker, before = _tracker(model, schema, run), shard.stat()
    dialogues, tracked = tee(read_dialogues(shard) if before.st_size else ())
    try:
        with replacing(target, BeliefTrackError) as file:
            for dialogue, states in zip(dialogues, tracker.track(tracked), strict=True):
                file.write(states_line(dialogue, states).encode())
    except DialogueError as error:
        return shard.name, str(error)
    os.utime(target, ns=(before.st_atime_ns, before.st_mtime_ns))
    return shard.name, ""


@lru_cache(maxsize=1)
def _tracker(model: Path | None, schema: Path | None, run: str) -> Tracker:
    """`run` is only for the cache: a cluster's workers may outlive an edit to the files."""
    return Tracker.load(model, schema=schema, threads=1)

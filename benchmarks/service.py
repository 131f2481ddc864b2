"""Times the HTTP service and the shard workers beside the tracker in this process.

python benchmarks/service.py woz-en:dev http workers
"""

import argparse
import asyncio
import json
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from speed import BLOCK, arguments_of, timed

from belieftrack import Tracker, load_dialogues, load_schema
from belieftrack.formats.dialogues import dialogue_line
from belieftrack.formats.schemas import schema_text

CLIENTS = 64
COMMAND = [sys.executable, "-m", "belieftrack"]
SHARDS = 8


def recorded(tracker, dialogues):
    """Each turn with the state before it, and as a request."""
    for dialogue, states in zip(dialogues, tracker.track(dialogues), strict=True):
        for state, turn in zip([tracker.start(), *states], dialogue.turns, strict=False):
            body = json.dumps(arguments_of(turn) | {"state": state.to_dict()})
            head = f"POST /v1/update HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}"
            yield state, arguments_of(turn), f"{head}\r\n\r\n{body}".encode()


async def asked(connection, request):
    """A bare client, so that it takes little of the machine. Returns the status."""
    reader, writer = connection
    writer.write(request)
    head = await reader.readuntil(b"\r\n\r\n")
    await reader.readexactly(int(head.split(b"content-length: ")[1].split()[0]))
    return int(head.split()[1])


async def latency(tracker, turns, port):
    connection = await asyncio.open_connection("127.0.0.1", port)
    direct, served = [], []
    for start in range(0, len(turns), BLOCK):
        block = turns[start : start + BLOCK]
        direct += [timed(tracker.update, state, **turn)[0] for state, turn, _ in block]
        for *_, request in block:
            begun = time.perf_counter()
            assert await asked(connection, request) == 200
            served.append((time.perf_counter() - begun) * 1000)
    connection[1].close()
    return direct, served


async def under_load(turns, port, count):
    requests, statuses = islice(cycle(turn[2] for turn in turns), count), Counter()

    async def client():
        connection = await asyncio.open_connection("127.0.0.1", port)
        for request in requests:
            statuses.update([await asked(connection, request)])
        connection[1].close()

    start = time.perf_counter()
    await asyncio.gather(*(client() for _ in range(CLIENTS)))
    return time.perf_counter() - start, count - statuses[200]


def resident_megabytes(process):
    return int(Path(f"/proc/{process.pid}/status").read_text().split("VmRSS:")[1].split()[0]) / 1024


def service(tracker, dialogues, options, count):
    turns = list(recorded(tracker, dialogues))
    command = [*COMMAND, "serve", "--port", "0", *options]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            port = int(process.stderr.readline().rpartition(":")[2])
            direct, served = asyncio.run(latency(tracker, turns, port))
            added = median(b - a for a, b in zip(direct, served, strict=True))
            print(f"update: {median(direct):.2f} ms; HTTP adds {added:.2f} ms (target: at most 1)")
            memory, seconds, errors = [], 0, 0
            for _ in range(10):
                took, failed = asyncio.run(under_load(turns, port, count // 10))
                seconds, errors = seconds + took, errors + failed
                memory.append(resident_megabytes(process))
        finally:
            process.terminate()
    share = count / seconds * sum(direct) / len(direct) / 1000
    print(f"{CLIENTS} clients: {count / seconds:.0f} turns/s, {errors} errors in {count:,}")
    print(f"  {share:.2f} of the in-process rate (target: 0.7)")
    print(f"  memory: {memory[0]:.0f} MB after a tenth of them")
    print(f"  {memory[-1] / memory[0]:.2f} times that at the end (target: 1)")


def track(data, options):
    """The seconds and the peak memory of a `track` command."""
    start = time.perf_counter()
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    _, status, usage = os.wait4(
        subprocess.Popen([*COMMAND, "track", data, *options], **quiet).pid, 0
    )
    assert status == 0
    return time.perf_counter() - start, usage.ru_maxrss


def workers(dialogues, options, folder):
    (logs := folder / "logs").mkdir()
    for number in range(SHARDS):
        (logs / f"{number}.jsonl").write_text("".join(map(dialogue_line, dialogues)))
    (whole := folder / "whole.jsonl").write_text((logs / "0.jsonl").read_text() * SHARDS)
    _, small = track(logs / "0.jsonl", [*options, "--threads", "1"])
    one, large = track(whole, [*options, "--threads", "1"])
    two, _ = track(logs, [*options, "--workers", "2", "--out", folder / "out"])
    print(f"two workers: {one / two:.2f} times as fast as one thread (target: 1.7)")
    print(f"a log {SHARDS} times as long: {large / small:.2f} times the memory (target: 1)")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", help="a corpus, whose schema the general model tracks")
    parser.add_argument("parts", nargs="+", choices=["http", "workers"])
    parser.add_argument("--requests", type=int, default=100_000)
    arguments = parser.parse_args()
    schema, dialogues = load_schema(arguments.data), list(load_dialogues(arguments.data))
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "schema.yaml")).write_text(schema_text(schema))
        if "http" in arguments.parts:
            service(Tracker.load(schema=schema), dialogues, ["--schema", path], arguments.requests)
        if "workers" in arguments.parts:
            workers(dialogues, ["--schema", path], Path(folder))


if __name__ == "__main__":
    main()

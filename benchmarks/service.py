"""The HTTP service under load, and the shard workers."""

import asyncio
import json
import subprocess
import time
from collections import Counter
from contextlib import contextmanager
from itertools import cycle, islice

from timing import COMMAND, live, megabytes, table, turns_of, whole_process

from belieftrack.formats.dialogues import dialogue_line

CLIENTS = 64
SHARDS = 8


@contextmanager
def serving(subject):
    """Yield a running service's port and process."""
    command = [*COMMAND, "serve", "--port", "0", *subject.options]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            yield int(process.stderr.readline().rpartition(":")[2]), process.pid
        finally:
            process.terminate()


def requests_of(tracker, dialogues):
    """Each turn as a request, with the state before it."""
    requests = []
    for dialogue, states in zip(dialogues, tracker.track(dialogues), strict=True):
        for state, turn in zip([tracker.start(), *states], turns_of(dialogue), strict=False):
            body = json.dumps(turn | {"state": state.to_dict()})
            head = f"POST /v1/update HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}"
            requests.append(f"{head}\r\n\r\n{body}".encode())
    return requests


async def round_trips(port, requests, statuses=None):
    """Each request's milliseconds, from a bare client that takes little of the machine."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    times = []
    for request in requests:
        start = time.perf_counter()
        writer.write(request)
        head = await reader.readuntil(b"\r\n\r\n")
        await reader.readexactly(int(head.split(b"content-length: ")[1].split()[0]))
        times.append((time.perf_counter() - start) * 1000)
        status = int(head.split()[1])
        assert status == 200 or statuses is not None
        if statuses is not None:
            statuses[status] += 1
    writer.close()
    return times


async def _crowd(port, requests, statuses):
    start = time.perf_counter()
    await asyncio.gather(*(round_trips(port, requests, statuses) for _ in range(CLIENTS)))
    return (time.perf_counter() - start) * 1000


def load(bench):
    subject = bench.subjects[0]
    tracker = subject.tracker()
    requests, statuses = cycle(requests_of(tracker, bench.dialogues[:100])), Counter()
    direct, served, memory = [], 0, []
    with serving(subject) as (port, process):
        for _ in range(10):
            served += asyncio.run(_crowd(port, islice(requests, bench.requests // 10), statuses))
            memory.append(megabytes("VmRSS", process))
            direct += [each for d in bench.dialogues[:100] for each in live(tracker, turns_of(d))]
    rate = sum(direct) / len(direct) / (served / bench.requests)
    table(
        f"One worker, {CLIENTS} clients and {bench.requests:,} requests (targets: 0.7, none, 1)",
        ["Model", "Share of `update`'s rate", "Errors", "Memory, against that after a tenth"],
        [(subject.name, rate, bench.requests - statuses[200], memory[-1] / memory[0])],
    )


def workers(bench):
    (logs := bench.scratch / "logs").mkdir()
    for number in range(SHARDS):
        (logs / f"{number}.jsonl").write_text("".join(map(dialogue_line, bench.dialogues)))

    def row(subject):
        tracker, command = subject.tracker(), (*COMMAND, "track", logs, *subject.options)
        single = SHARDS * sum(sum(live(tracker, turns_of(each))) for each in bench.dialogues)
        one, two = (
            whole_process(*command, "--workers", n, "--out", bench.scratch / f"{subject.name}-{n}")
            for n in "12"
        )
        return subject.name, one / two, single / two

    table(
        f"`track --workers 2` on {SHARDS} shards (targets: 1.7 and 2.5)",
        ["Model", "Against one worker", "Against `update`'s rate on one core"],
        map(row, bench.subjects),
    )

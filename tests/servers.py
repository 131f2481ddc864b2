"""Real servers on loopback, for the tests."""

import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import dataclass

import requests


@dataclass
class Service:
    url: str
    process: subprocess.Popen

    @property
    def port(self):
        return int(self.url.rpartition(":")[2])

    def post(self, path, body, **options):
        return requests.post(self.url + path, json=body, timeout=60, **options)

    def get(self, path, **options):
        return requests.get(self.url + path, timeout=60, **options)


@contextmanager
def serving(*arguments, **environment):
    command = [sys.executable, "-m", "belieftrack", "serve", "--port", "0", *map(str, arguments)]
    with running(
        command, stderr=subprocess.PIPE, text=True, env=os.environ | environment
    ) as process:
        line = process.stderr.readline()
        assert line.startswith("Serving on http://127.0.0.1:"), line
        yield Service(line.split()[-1], process)


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def eventually(condition, seconds=90):
    """The condition's first true result. A refused connection counts as not yet."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        try:
            if result := condition():
                return result
        except OSError:
            pass
        time.sleep(0.05)
    raise TimeoutError(condition)

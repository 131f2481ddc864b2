import gzip
import json
import os
import secrets
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from servers import eventually, free_port, running


def lines(count, size):
    turns = [{"user": f"A {size} pizza please"}, {"system": "Which crust?", "user": "Thin"}]
    return "".join(json.dumps({"id": n, "turns": turns}) + "\n" for n in range(count))


def contents(folder):
    return {
        str(p.relative_to(folder)): p.read_text() for p in folder.rglob("*.*") if p.name[0] != "."
    }


@pytest.fixture
def logs(tmp_path):
    (tmp_path / "logs" / "old").mkdir(parents=True)
    (tmp_path / "logs" / "a.jsonl").write_text(lines(3, "large"))
    (tmp_path / "logs" / "old" / "b.jsonl.gz").write_bytes(
        gzip.compress(lines(2, "small").encode())
    )
    return tmp_path / "logs"


def test_workers_give_what_one_process_does_and_a_rerun_does_what_is_missing(
    run, logs, pizza_schema, cafe_schema, tmp_path
):
    out, command = tmp_path / "out", ("track", logs, "--schema", pizza_schema)
    alone = run(*command).stdout
    (logs / "c.jsonl").write_text(lines(2, "medium")[:-9])
    failed = run(*command, "--out", out, "--workers", 2)
    assert (failed.returncode, "c.jsonl: line 2" in failed.stderr) == (2, True)
    results = contents(out)
    assert results.keys() == {"a.jsonl", "old/b.jsonl"}
    assert results["a.jsonl"] + results["old/b.jsonl"] == alone

    (logs / "c.jsonl").write_text(lines(2, "medium"))
    (logs / "a.jsonl").write_text(lines(4, "large"))
    assert "2 of 3 shards to do" in run(*command, "--out", out).stderr
    assert {name: text.count("\n") for name, text in contents(out).items()} == {
        "a.jsonl": 4,
        "old/b.jsonl": 2,
        "c.jsonl": 2,
    }
    assert (
        "another model's or schema's"
        in run("track", logs, "--schema", cafe_schema, "--out", out).stderr
    )


def test_results_never_replace_logs(run, logs, pizza_schema):
    before = (logs / "a.jsonl").read_text()
    for out in (logs, logs / "old"):
        assert run("track", logs, "--schema", pizza_schema, "--out", out).returncode == 2
    assert (logs / "a.jsonl").read_text() == before


@pytest.fixture
def cluster():
    address = f"127.0.0.1:{free_port()}"
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:  # short, for sockets
        command = [Path(sys.executable).with_name("ray"), "start", "--head", "--block"]
        command += ["--node-ip-address", "127.0.0.1", "--port", address.partition(":")[2]]
        command += ["--num-cpus", "2", "--include-dashboard", "false", "--disable-usage-stats"]
        command += ["--temp-dir", folder, "--object-store-memory", "100000000"]
        # Keeps every Ray process on loopback.
        environment = os.environ | {
            "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
            "PYTHONUNBUFFERED": "1",
            "RAY_AUTH_MODE": "token",
            "RAY_AUTH_TOKEN": secrets.token_hex(),
        }
        with running(command, env=environment, stdout=subprocess.PIPE, text=True) as head:
            next(line for line in head.stdout if "runtime started" in line)
            yield address, environment


def test_a_ray_cluster_gives_the_same_results_though_a_worker_is_killed(
    run, cluster, logs, pizza_schema, tmp_path
):
    (logs / "a.jsonl").write_text(lines(200, "large"))
    out, (address, environment) = tmp_path / "out", cluster
    arguments = "track", logs, "--schema", pizza_schema
    command = [sys.executable, "-m", "belieftrack", *arguments, "--out", out, "--ray", address]
    with running(command, env=environment) as process:
        [partial] = eventually(lambda: list(out.glob(".a.jsonl.*.partial")))
        os.kill(int(partial.name.split(".")[-2]), signal.SIGKILL)
        assert not (out / "a.jsonl").exists()
        assert process.wait(120) == 0
    results = contents(out)
    assert results["a.jsonl"] + results["old/b.jsonl"] == run(*arguments).stdout
    assert list(out.rglob("*.partial")) == []

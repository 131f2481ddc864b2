import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import cafe_dialogues
import pytest
from hypothesis import settings
from manual import PAGES, ROOT, commands_in, run_shell
from servers import serving
from tiny_encoder import save_tiny_encoder

import belieftrack

EXAMPLES = ROOT / "examples"

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Keep the tests that share trained models, or a server, in one process."""
    for item in items:
        if "project" in item.fixturenames:
            item.add_marker(pytest.mark.xdist_group("project"))
        elif "service" in item.fixturenames:
            item.add_marker(pytest.mark.xdist_group("service"))


def pytest_runtest_setup(item):
    if item.get_closest_marker("corpus") and not os.environ.get("BELIEFTRACK_DATA"):
        pytest.skip("BELIEFTRACK_DATA is not set")


@pytest.fixture(scope="session")
def cafe_schema():
    return EXAMPLES / "cafe.yaml"


@pytest.fixture(scope="session")
def pizza_schema():
    return EXAMPLES / "pizza.yaml"


@pytest.fixture(scope="session")
def pizza(pizza_schema):
    return belieftrack.Tracker.load(schema=pizza_schema)


@pytest.fixture(scope="session")
def service(pizza_schema):
    with serving("--schema", pizza_schema) as running:
        yield running


@pytest.fixture(scope="session")
def cafe_file():
    return EXAMPLES / "cafe.jsonl"


@pytest.fixture(scope="session")
def unseen_dialogues():
    return list(cafe_dialogues.dialogues(30, seed=1))


@pytest.fixture(scope="session")
def tiny_encoder(tmp_path_factory):
    return save_tiny_encoder(tmp_path_factory.mktemp("encoder"))


@pytest.fixture(scope="session")
def project(tmp_path_factory):
    """A folder like a fresh clone, in which the manual's training commands have been run."""
    path = tmp_path_factory.mktemp("project")
    shutil.copytree(EXAMPLES, path / "examples")
    for command in (line for page in PAGES for line in commands_in(page)):
        if "train examples/" in command:
            run_shell(command, path)
    return path


@pytest.fixture(scope="session")
def model(project):
    """A really trained, exported and calibrated model, shared by the whole suite."""
    return project / "models" / "cafe"


@pytest.fixture(scope="session")
def data_folder():
    return Path(os.environ["BELIEFTRACK_DATA"])


@pytest.fixture(scope="session")
def tracker(model):
    return belieftrack.Tracker.load(model)


@pytest.fixture
def write(tmp_path):
    """Write text, bytes or a list of dialogues to a file, and return its path."""

    def write(name, content):
        if isinstance(content, list):
            content = "".join(json.dumps(record) + "\n" for record in content)
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture(scope="session")
def run():
    """Run the real command in a new process."""

    def run(*arguments, typed=""):
        command = [sys.executable, "-m", "belieftrack", *map(str, arguments)]
        return subprocess.run(command, input=typed, capture_output=True, encoding="utf-8")

    return run

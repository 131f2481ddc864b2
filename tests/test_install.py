"""The README's first commands, after a plain install outside the checkout."""

import shutil
import subprocess
import sys

import pytest
from manual import ROOT, blocks_in

pytestmark = pytest.mark.slow


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def wheel(folder):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    [built] = folder.glob("*.whl")
    return built


@pytest.mark.parametrize("source", [wheel, lambda _: f"git+{ROOT.as_uri()}"], ids=["wheel", "git"])
def test_a_clean_install_tracks_without_pytorch(tmp_path, source):
    run(sys.executable, "-m", "venv", tmp_path / "env")
    python, command = tmp_path / "env/bin/python", tmp_path / "env/bin/belieftrack"
    run(python, "-m", "pip", "install", source(tmp_path))
    assert "torch" not in run(python, "-m", "pip", "list")

    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    options = {"cwd": tmp_path, "env": {"HOME": str(tmp_path), "LANG": "C.UTF-8"}}
    chat = run(command, "chat", "--schema", "examples/pizza.yaml", input="A large one\n", **options)
    assert "large" in chat
    (tmp_path / "readme.txt").write_text("\n".join(blocks_in(ROOT / "README.md", "pycon")))
    assert "Test passed" in run(python, "-m", "doctest", "-v", "readme.txt", **options)

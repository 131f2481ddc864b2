import json

import numpy as np
import pytest

from belieftrack.experiments import multi_domain_report
from belieftrack.experiments.stand_ins import CURVES, STAND_INS, load_domain
from belieftrack.vectors.table import Vectors
from belieftrack.vectors.text_files import write_vectors


@pytest.mark.corpus
@pytest.mark.parametrize(
    ("paper", "heading", "plot"),
    [
        ("multi-domain", "## Table 3", "figure-1.png"),
        pytest.param("statistical-nbt", "## Table 2", "accuracy.png", marks=pytest.mark.slow),
    ],
)
def test_the_quick_form_runs_and_a_rerun_does_only_what_is_missing(
    run, tmp_path, paper, heading, plot
):
    arguments = "reproduce", paper, "--quick", "--out", tmp_path
    first = run(*arguments)
    assert heading in first.stdout, first.stderr
    assert first.stdout == (tmp_path / "results.md").read_text("utf-8")
    assert (tmp_path / plot).read_bytes().startswith(b"\x89PNG")
    results = json.loads((tmp_path / "results.json").read_text())

    min((tmp_path / "quick-runs").glob("*.json")).unlink()
    second = run(*arguments, "--workers", 1)
    assert second.stderr.count("Finished") == 1
    assert json.loads((tmp_path / "results.json").read_text()) == results


@pytest.mark.corpus
def test_no_dialogue_is_in_two_stand_ins_or_two_splits():
    domains = [
        load_domain(name, None if "woz" in s.corpus else 3)
        for name, s in STAND_INS.items()
        if s.corpus != "sgd"
    ]
    ids = [d.id for each in domains for d in each.data.training + each.data.validation + each.test]
    assert len(ids) == len(set(ids)) > 4000


def test_a_claim_that_fails_is_reported_as_failing():
    groups = multi_domain_report.GROUPS
    runs = [
        {
            "group": group,
            "shared": dict.fromkeys(STAND_INS, 50 + len(names)),
            "specialised": dict.fromkeys(names, 40),
            "size": [1, 1, 1],
        }
        for group, names in groups.items()
    ]
    runs += [
        {"curve": "laptops", "dialogues": size, "in_domain": 50, "out_of_domain": accuracy}
        for size, accuracy in {10: 60, 100: 49}.items()
    ]
    runs += [{"general": name, "dialogues": 0, "accuracy": 70} for name in CURVES]
    results = multi_domain_report.summarised(runs)
    assert results["geometric_mean"]["rthl"] == pytest.approx(56)
    general, specialisation, initialisation = multi_domain_report.page(
        results | {"quick": False}
    ).splitlines()[-3:]
    assert "**holds**, in 14 of 14" in general
    assert "**fails**, in 0 of 20" in specialisation
    assert "**fails**, in 1 of 2" in initialisation


def test_vector_sets_are_compared(run, write, tmp_path, cafe_file, cafe_schema):
    files = [tmp_path / "$a$.txt", tmp_path / "b.txt"]
    for file, sign in zip(files, (1, -1), strict=True):
        matrix = np.array([[1, 0, 0], [sign, 1, 0], [-sign, 1, 1]])
        write_vectors(Vectors.normalised(["tea", "latte", "large"], matrix), file)
    options = ["--ratings", write("r.txt", "tea latte 9\ntea large 1"), "--out", tmp_path / "out"]
    options += ["--data", cafe_file, "--schema", cafe_schema, "--seeds", 1, "--epochs", 1]
    result = run("vectors", "compare", *files, *options)
    assert "| b.txt | -1.000 | 2 of 2 |" in result.stdout, result.stderr
    assert "Correlation over 2 sets" in result.stdout
    assert (tmp_path / "out" / "correlation.png").exists()


@pytest.mark.corpus
@pytest.mark.slow
def test_the_general_model_can_be_rebuilt_and_measured(run, tmp_path, pizza_schema):
    result = run("reproduce", "general", "--quick", "--out", tmp_path)
    assert "| Without acts |" in result.stdout, result.stderr
    chat = run("chat", "--model", tmp_path / "model", "--schema", pizza_schema, typed="Large")
    assert "size" in chat.stdout

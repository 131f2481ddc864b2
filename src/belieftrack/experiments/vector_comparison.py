"""The 2018 paper's closing proposal: does a SimLex score predict tracking accuracy?"""

import hashlib
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from statistics import mean

from matplotlib.figure import Figure

from belieftrack.errors import VectorsError
from belieftrack.evaluation.metrics import evaluate
from belieftrack.experiments import output
from belieftrack.experiments.runs import Result, Run, complete, trained
from belieftrack.tracker import Tracker
from belieftrack.training.data import TrainingData
from belieftrack.training.pipeline import Plan
from belieftrack.vectors.pairs import Pair
from belieftrack.vectors.simlex import pearson, score_file, spearman
from belieftrack.workers import Workers


def compare(
    files: Sequence[Path],
    data: TrainingData,
    ratings: Sequence[tuple[Pair, float]],
    folder: Path,
    *,
    seeds: int,
    epochs: int | None,
    workers: Workers,
) -> str:
    """Score each file and train on it, write the results into `folder`, and return the Markdown.

    Accuracy is on the validation dialogues, since a comparison is made in order to choose.
    """
    if len(files := list(dict.fromkeys(files))) < 2:
        raise VectorsError("there is nothing to compare; name two or more files of vectors.")
    scores = [score_file(file, data.schema.language, ratings) for file in files]
    digest = data.digest()
    runs = [
        [Run(_name(file, digest, epochs, s), _run, (file, data, epochs, s)) for s in range(seeds)]
        for file in files
    ]
    done = complete([run for each in runs for run in each], folder / "runs", workers)
    accuracies = [mean(done[run.name]["accuracy"] for run in each) for each in runs]
    rhos = [score.spearman or 0.0 for score in scores]
    results = {
        "vectors": [
            {"file": str(file), "simlex": asdict(score), "accuracy": accuracy}
            for file, score, accuracy in zip(files, scores, accuracies, strict=True)
        ],
        "pearson": pearson(rhos, accuracies),
        "spearman": spearman(rhos, accuracies),
    }
    rows = (
        [file.name, f"{rho:.3f}", f"{score.covered} of {score.pairs}", f"{accuracy:.1f}"]
        for file, score, rho, accuracy in zip(files, scores, rhos, accuracies, strict=True)
    )
    figures = (results["pearson"], results["spearman"])
    text = "{}\n\nCorrelation over {} sets: Pearson {}, Spearman {}.\n".format(
        output.table(["Vectors", "SimLex-999", "Pairs covered", "Joint goal accuracy"], rows),
        len(files),
        *("undefined" if figure is None else f"{figure:.2f}" for figure in figures),
    )
    output.save(folder, results, text, {"correlation.png": _plot(files, rhos, accuracies)})
    return text


def _name(file: Path, *settings: object) -> str:
    """A result is reused only for the same file, unchanged, and the same data and settings."""
    status = file.stat()
    identity = repr((file.resolve(), status.st_size, status.st_mtime_ns, settings))
    return f"{file.stem[:40]}-{hashlib.sha256(identity.encode()).hexdigest()[:12]}"


def _run(workspace: Path, file: Path, data: TrainingData, epochs: int | None, seed: int) -> Result:
    model = trained(Plan("nbt", seed, epochs, options={"vectors": file}), data, workspace / "model")
    metrics = evaluate(Tracker.load(model, threads=1), data.validation)
    return {"accuracy": 100 * metrics.joint_goal_accuracy}


def _plot(files: Sequence[Path], rhos: Sequence[float], accuracies: Sequence[float]) -> Figure:
    figure = Figure(figsize=(6, 4), layout="constrained")
    axes = figure.subplots()
    axes.scatter(rhos, accuracies)
    for file, rho, accuracy in zip(files, rhos, accuracies, strict=True):
        axes.text(rho, accuracy, f"  {file.name}", parse_math=False)
    axes.set(xlabel="SimLex-999 (Spearman)", ylabel="Joint goal accuracy (%)")
    axes.margins(0.2)
    return figure

"""The runs behind Tables 1 and 2 and the remarks of Mrkšić and Vulić 2018."""

from dataclasses import asdict, dataclass, replace
from functools import cache
from itertools import islice
from pathlib import Path

from belieftrack.evaluation.metrics import evaluate
from belieftrack.experiments import output
from belieftrack.experiments.held_out import held_out_accuracy, without_held_out
from belieftrack.experiments.runs import Result, Run, complete, trained
from belieftrack.experiments.statistical_nbt_report import (
    CELLS,
    HELD_OUT_UPDATES,
    LANGUAGES,
    page,
    plot,
    summarised,
)
from belieftrack.models.encoder.pretrained import ENGLISH_ENCODER
from belieftrack.models.nbt.candidates import schema_words
from belieftrack.sources import load_dialogues, load_schema
from belieftrack.tracker import Tracker
from belieftrack.training.data import TrainingData, gather
from belieftrack.training.pipeline import Plan
from belieftrack.vectors.attract_repel import specialise
from belieftrack.vectors.distillation import common_words, distil
from belieftrack.vectors.morphology import morphological_constraints
from belieftrack.vectors.resources import english_constraints, simlex_ratings
from belieftrack.vectors.simlex import rated_words, simlex_score
from belieftrack.vectors.text_files import write_vectors
from belieftrack.workers import Workers


@dataclass(frozen=True)
class Scale:
    """How much to run."""

    seeds: int = 5
    epochs: int = 10
    words: int = 20_000
    # Neither was ever trained on paraphrases, so their vectors are distributional.
    english_encoder: str = "google-bert/bert-base-uncased"
    other_encoder: str = "google-bert/bert-base-multilingual-cased"
    layers: int = 3  # BERT's early layers say more about a word alone than its late ones
    most_dialogues: int | None = None


QUICK = Scale(1, 1, 500, ENGLISH_ENCODER, ENGLISH_ENCODER, layers=1, most_dialogues=30)


def reproduce(folder: Path, *, quick: bool, workers: Workers) -> str:
    """Run whatever is missing, write the results into `folder`, and return them as Markdown."""
    scale = QUICK if quick else Scale()
    runs = folder / ("quick-runs" if quick else "runs")
    vectors = [
        Run(f"vectors-{language}", _vectors_run, (language, scale)) for language in LANGUAGES
    ]
    models = [
        Run("-".join([*cell, str(seed)]), _table_run, (*cell, seed, scale))
        for seed in range(scale.seeds)
        for cell in CELLS
    ]
    models += [Run(f"held-out-{u}", _held_out_run, (u, scale)) for u in HELD_OUT_UPDATES]
    done = complete(vectors, runs, workers) | complete(models, runs, workers)
    results = {"quick": quick, **summarised(list(done.values()))}
    text = page(results)
    output.save(folder, results, text, {"accuracy.png": plot(results)})
    return text


def _vectors_run(workspace: Path, language: str, scale: Scale) -> Result:
    """Write a language's distributional and specialised vectors beside the runs."""
    ratings = simlex_ratings(language)
    words = [
        *common_words(language, scale.words),
        *schema_words(load_schema(f"woz-{language}"), {}),
        *sorted(rated_words(ratings)),
    ]
    encoder = scale.english_encoder if language == "en" else scale.other_encoder
    plain = distil(words, language, encoder, scale.layers)
    if language == "en":
        constraints = english_constraints()
    else:
        constraints = morphological_constraints(plain.words, language)
    sets = {
        "distributional": plain,
        "specialised": specialise(plain, constraints.without(pair for pair, _ in ratings)),
    }
    for name, vectors in sets.items():
        write_vectors(vectors, _vectors_file(workspace, language, name))
    sets["overlapping"] = specialise(plain, constraints)
    scores = {name: asdict(simlex_score(vectors, ratings)) for name, vectors in sets.items()}
    return {"language": language, "simlex": scores}


def _table_run(
    workspace: Path, language: str, vectors: str, update: str, seed: int, scale: Scale
) -> Result:
    plan = _plan(_vectors_file(workspace, language, vectors), update, seed, scale)
    tracker = Tracker.load(trained(plan, _data(language, scale), workspace / "model"), threads=1)
    test = islice(load_dialogues(f"woz-{language}:test"), scale.most_dialogues)
    accuracy = 100 * evaluate(tracker, test).joint_goal_accuracy
    result: Result = {"cell": [language, vectors, update], "accuracy": accuracy}
    if (language, vectors, seed) == ("en", "specialised", 0) and update in HELD_OUT_UPDATES:
        result["held_out"] = [update, "seen", held_out_accuracy(tracker)]
    return result


def _held_out_run(workspace: Path, update: str, scale: Scale) -> Result:
    data = _data("en", scale)
    plan = _plan(_vectors_file(workspace, "en", "specialised"), update, 0, scale)
    model = trained(plan, without_held_out(data), workspace / "model")
    accuracy = held_out_accuracy(Tracker.load(model, schema=data.schema, threads=1))
    return {"held_out": [update, "unseen", accuracy]}


def _plan(vectors: Path, update: str, seed: int, scale: Scale) -> Plan:
    return Plan("nbt", seed, scale.epochs, options={"vectors": vectors, "update": update})


def _vectors_file(workspace: Path, language: str, name: str) -> Path:
    return workspace.with_name(f"{language}-{name}.txt")


@cache
def _data(language: str, scale: Scale) -> TrainingData:
    data, most = gather([f"woz-{language}"], [], None, seed=0), scale.most_dialogues
    return replace(data, training=data.training[:most], validation=data.validation[:most])

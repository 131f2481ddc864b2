"""From dialogues to a model folder: fit, export, calibrate, save."""

import hashlib
import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import torch
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

from belieftrack.errors import ModelError
from belieftrack.models.encoder.calibration import calibrate
from belieftrack.models.encoder.learner import EncoderLearner, EncoderSettings
from belieftrack.models.encoder.model import EncoderModel
from belieftrack.models.encoder.supervision import examples_of
from belieftrack.models.folder import ModelFolder, check_destination, staged, write_config
from belieftrack.tracker import SchemaSource, as_schema
from belieftrack.training.data import Data, TrainingData, gather
from belieftrack.training.loop import Schedule, Trainer


def train(
    data: Data | Iterable[Data],
    out: str | os.PathLike[str],
    *,
    schema: SchemaSource | None = None,
    validation: Data | Iterable[Data] = (),
    seed: int = 0,
    encoder: str | os.PathLike[str] | None = None,
    layers: int | None = None,
    epochs: int | None = None,
    overwrite: bool = False,
    quiet: bool = False,
) -> TrainingData:
    """Train a model into the folder `out`, and return the dialogues as they were split.

    `data` and `validation` are corpus names, files or dialogues. An interrupted run resumes
    when it is started again with the same arguments.
    """
    out = Path(out)
    check_destination(out, overwrite=overwrite)
    chosen = None if schema is None else as_schema(schema)
    gathered = gather(_several(data), _several(validation), chosen, seed)
    settings = EncoderSettings(encoder=None if encoder is None else str(encoder), layers=layers)
    schedule = Schedule(epochs=epochs)
    run_id = hashlib.sha256(repr((gathered.digest(), settings, schedule, seed)).encode())
    checkpoint = out.resolve().with_name(f"{out.resolve().name}.{run_id.hexdigest()[:12]}.resume")

    columns = TextColumn("{task.description}"), BarColumn(), TaskProgressColumn()
    console = Console(stderr=True, quiet=quiet, markup=False, highlight=False)
    try:
        checkpoint.parent.mkdir(parents=True, exist_ok=True)
        with Progress(*columns, TimeElapsedColumn(), console=console) as progress:
            console.print(
                f"{len(gathered.training)} dialogues to train on, "
                f"{len(gathered.validation)} to validate on."
            )
            torch.manual_seed(seed)
            training, held_out = map(examples_of, (gathered.training, gathered.validation))
            learner = EncoderLearner(gathered.schema, training, settings)
            if unexplained := learner.count_unexplained(training):
                console.print(
                    f"{unexplained} labels of open slots are not among their turn's words, so "
                    "nothing is learned from them."
                )
            Trainer(learner, training, held_out, schedule, seed).fit(checkpoint, progress)
            with staged(out, overwrite=overwrite) as folder:
                _export(learner, gathered, folder, progress)
    except OSError as error:
        raise ModelError(
            f"{out}: the model could not be saved ({error.strerror or error}); free some space or "
            "choose another folder, then run the same command."
        ) from error
    checkpoint.unlink(missing_ok=True)
    return gathered


def _export(learner: EncoderLearner, data: TrainingData, folder: Path, progress: Progress) -> None:
    with _step(progress, "Exporting to int8"):
        config = learner.export(folder)
        write_config(folder, "encoder", config.model_dump(), data.schema)
    # Calibrating the exported model takes its rounding errors into account.
    with _step(progress, "Calibrating"):
        model = EncoderModel.load(ModelFolder.open(folder), data.schema)
        config.calibration = calibrate(model, data.validation)
        write_config(folder, "encoder", config.model_dump(), data.schema)


@contextmanager
def _step(progress: Progress, description: str) -> Iterator[None]:
    bar = progress.add_task(description, total=None)
    yield
    progress.update(bar, total=1, completed=1)


def _several(data: Data | Iterable[Data]) -> list[Data]:
    if isinstance(data, str | Mapping) or not isinstance(data, Iterable):
        return [data]
    return list(data)

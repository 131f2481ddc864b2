"""Training the `encoder` model: fit each member, export, calibrate."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import torch

from belieftrack.errors import ModelError
from belieftrack.models.encoder.calibration import calibrate
from belieftrack.models.encoder.learner import EncoderLearner, Settings
from belieftrack.models.encoder.model import load
from belieftrack.models.encoder.origins import Origin, from_model, from_pretrained
from belieftrack.models.folder import ModelFolder, write_config
from belieftrack.training.examples import examples_of
from belieftrack.training.job import Job, Save
from belieftrack.training.loop import Schedule

__all__ = ["Settings", "fit"]

_MANY_TURNS = 8_000  # from here, fewer passes in larger batches learn as much


def fit(job: Job, settings: Settings) -> Save:
    """Train an ensemble's members one after another, each from its own seed."""
    schema = job.only_schema()
    if job.start and (settings.encoder or settings.layers):
        raise ModelError(f"{job.start.path} has its encoder; leave --encoder and --layers out.")
    training, validation = map(examples_of, (job.data.training, job.data.validation))
    origin: Origin
    if job.start:
        origin = from_model(job.start)
    else:
        origin = from_pretrained(schema, training, settings.encoder, settings.layers)
    learners = []
    for member, title in job.titles(origin.config.members):
        torch.manual_seed(job.seed_of(member))
        learner = EncoderLearner(schema, training, settings, origin, member)
        if not member and (unexplained := learner.count_unexplained(training)):
            job.say(
                f"{unexplained} labels of open slots are not among their turn's words, so "
                "nothing is learned from them."
            )
        job.fit(title, learner, training, validation, _schedule(len(training)), member)
        learners.append(learner)
    return partial(_save, job, origin, learners)


def _schedule(turns: int) -> Schedule:
    return Schedule() if turns < _MANY_TURNS else Schedule(default_epochs=3, batch_size=16)


def _save(job: Job, origin: Origin, learners: Sequence[EncoderLearner], folder: Path) -> None:
    schema = job.data.schema
    with job.step("Exporting to int8"):
        config = origin.save(folder, len(learners))
        for member, learner in enumerate(learners):
            learner.export(folder, member)
        write_config(folder, "encoder", config.model_dump(), schema)
    # Calibrating the exported model takes its rounding errors into account.
    with job.step("Calibrating"):
        config.calibration = calibrate(load(ModelFolder.open(folder), schema), job.data.validation)
        write_config(folder, "encoder", config.model_dump(), schema)

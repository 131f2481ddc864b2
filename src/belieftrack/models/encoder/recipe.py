"""Training the `encoder` model: fit each member, export, calibrate."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import torch

from belieftrack.errors import ModelError
from belieftrack.general.generation import rehearsal
from belieftrack.models.encoder.calibration import calibrate
from belieftrack.models.encoder.catalogue import Catalogue
from belieftrack.models.encoder.explanation import unexplained_labels
from belieftrack.models.encoder.learner import EncoderLearner, Settings
from belieftrack.models.encoder.lessons import Lesson, lessons_of
from belieftrack.models.encoder.model import check_language, load
from belieftrack.models.encoder.origins import Origin, from_model, from_pretrained
from belieftrack.models.folder import ModelFolder, write_config
from belieftrack.training.job import Job, Save
from belieftrack.training.loop import Schedule

__all__ = ["Settings", "fit"]

_MANY_TURNS = 8_000  # from here, fewer passes in larger batches learn as much
_GENTLE_RATE = 5e-5  # for going on from a model with fewer
_LEAST_REHEARSED = 300  # turns


def fit(job: Job, settings: Settings) -> Save:
    """Train an ensemble's members one after another, each from its own seed."""
    parts = job.data, *job.data.out_of_domain
    if job.start and (settings.encoder or settings.layers):
        raise ModelError(f"{job.start.path} has its encoder; leave --encoder and --layers out.")
    if job.start:
        origin = from_model(job.start)
        check_language(origin.config, job.data.schema)
    else:
        origin = from_pretrained(parts, settings.encoder, settings.layers)
    training, validation = list[Lesson](), list[Lesson]()
    for part in parts:
        catalogue = Catalogue(part.schema, origin.embedder)
        training += lessons_of(catalogue, part.training)
        validation += lessons_of(catalogue, part.validation)
    if job.start and len(training) < _MANY_TURNS and not settings.schedule:
        settings = replace(
            settings, encoder_learning_rate=_GENTLE_RATE, head_learning_rate=10 * _GENTLE_RATE
        )
        for part in (
            rehearsal(max(len(training) // 3, _LEAST_REHEARSED)) if job.start.is_general else ()
        ):
            training += lessons_of(Catalogue(part.schema, origin.embedder), part.training)
    own = Catalogue(job.data.schema, origin.embedder)
    if unexplained := list(unexplained_labels(own, job.data.training)):
        job.say(
            f"{len(unexplained)} labels cannot be explained from their dialogues, so nothing is "
            f"learned from them; `belieftrack check` lists them. The first: {unexplained[0]}"
        )
    learners = []
    schedule = settings.schedule or _schedule(len(training), is_fresh=not job.start)
    for member, title in job.titles(origin.config.members):
        torch.manual_seed(job.seed_of(member))
        learner = EncoderLearner(origin.network(member), training, settings)
        job.fit(title, learner, training, validation, schedule, member)
        learners.append(learner)
    return partial(_save, job, origin, learners)


def _schedule(turns: int, *, is_fresh: bool) -> Schedule:
    if turns >= _MANY_TURNS:
        return Schedule(default_epochs=3, batch_size=16, averaging_interval=4)
    return (
        Schedule() if is_fresh else Schedule(default_epochs=4, least_steps=80, averaging_interval=4)
    )


def _save(job: Job, origin: Origin, learners: Sequence[EncoderLearner], folder: Path) -> None:
    schema = job.data.schema
    with job.step("Exporting to int8"):
        config = origin.save(folder, len(learners))
        for member, learner in enumerate(learners):
            learner.export(folder, member)
        write_config(folder, "encoder", config.model_dump(), schema)
    # Calibrating the exported model takes its rounding errors into account.
    with job.step("Calibrating"):
        model = load(ModelFolder.open(folder), schema)
        parts = (part for part in (job.data, *job.data.out_of_domain) if part.validation)
        config.calibration = calibrate(
            [(model.rebound(p.schema), p.validation) for p in parts],
            origin.config.calibration.goal_temperature,
        )
        write_config(folder, "encoder", config.model_dump(), schema)

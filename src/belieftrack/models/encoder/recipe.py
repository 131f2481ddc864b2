"""Training the `encoder` model: fit each member and the skimmer, export, calibrate."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import torch

from belieftrack.errors import ModelError
from belieftrack.models.encoder.calibration import calibrate
from belieftrack.models.encoder.catalogue import Catalogue
from belieftrack.models.encoder.explanation import unexplained_labels
from belieftrack.models.encoder.learner import EncoderLearner, Rates, Settings
from belieftrack.models.encoder.lessons import Lesson, lessons_of
from belieftrack.models.encoder.model import NETWORK_FILE, SKIMMER_FILE, check_language, load
from belieftrack.models.encoder.origins import (
    SKIMMER_WEIGHTS_FILE,
    Origin,
    from_model,
    from_pretrained,
)
from belieftrack.models.encoder.trust import most_doubt
from belieftrack.models.encoder.update import Calibration
from belieftrack.models.folder import ModelFolder, member_file, write_config
from belieftrack.training.data import MANY_TURNS
from belieftrack.training.export import WEIGHTS_FILE
from belieftrack.training.job import Job, Save
from belieftrack.training.loop import Schedule

__all__ = ["Settings", "fit"]

_LEAST_SKIMMED = 1_000  # turns; with fewer, a new skimmer would be sure of too little
_FRESH_RATES = Rates(encoder=1e-4, head=1e-3, skimmer=2e-3)
_GENTLE_RATES = Rates(encoder=5e-5, head=5e-4, skimmer=1e-3)  # for going on with few turns


def fit(job: Job, settings: Settings) -> Save:
    """Train an ensemble's members one after another, each from its own seed, then the skimmer."""
    origin = _origin(job, settings)
    training, validation = list[Lesson](), list[Lesson]()
    for part in job.data, *job.data.out_of_domain:
        catalogue = Catalogue(part.schema, origin.embedder)
        training += lessons_of(catalogue, part.training)
        validation += lessons_of(catalogue, part.validation)
        if part is job.data and (unexplained := list(unexplained_labels(catalogue, part.training))):
            job.say(
                f"{len(unexplained)} labels cannot be explained from their dialogues, so nothing "
                f"is learned from them; `belieftrack check` lists them. The first: {unexplained[0]}"
            )
    is_gentle = bool(job.start) and len(training) < MANY_TURNS
    rates = settings.learning_rates or (_GENTLE_RATES if is_gentle else _FRESH_RATES)
    schedule = settings.schedule or _schedule(len(training), is_gentle=is_gentle)

    members = []
    for member, title in job.titles(origin.config.members):
        torch.manual_seed(job.seed_of(member))
        members.append(EncoderLearner(origin.network(member), training, settings, rates))
        job.fit(title, members[-1], training, validation, schedule, member)
    skimmer = None
    if origin.skimmer_weights or len(training) >= _LEAST_SKIMMED:
        torch.manual_seed(job.seed)
        skimmer = EncoderLearner(origin.skimmer(), training, settings, rates)
        # It is of use only where it is sure, so it goes on with the turns that it has learned.
        schedule = replace(
            schedule,
            batch_size=max(schedule.batch_size, 16),
            learned_loss=0,
            epochs=settings.skimmer_epochs or schedule.epochs,
        )
        job.fit("Skimmer", skimmer, training, validation, schedule)
    return partial(_save, job, origin, members, skimmer)


def _origin(job: Job, settings: Settings) -> Origin:
    if not job.start:
        parts = job.data, *job.data.out_of_domain
        return from_pretrained(parts, settings.encoder, settings.layers)
    if settings.encoder or settings.layers:
        raise ModelError(f"{job.start.path} has its encoder; leave --encoder and --layers out.")
    origin = from_model(job.start)
    check_language(origin.config, job.data.schema)
    return origin


def _schedule(turns: int, *, is_gentle: bool) -> Schedule:
    if turns >= MANY_TURNS:  # fewer passes in larger batches learn as much
        return Schedule(default_epochs=3, batch_size=16, averaging_interval=4)
    if is_gentle:
        return Schedule(default_epochs=4, least_steps=80, averaging_interval=4)
    return Schedule()


def _save(
    job: Job,
    origin: Origin,
    members: Sequence[EncoderLearner],
    skimmer: EncoderLearner | None,
    folder: Path,
) -> None:
    schema = job.data.schema
    config = origin.config.model_copy(update={"members": len(members)})
    config.most_doubt, config.calibration = 0.0 if skimmer else None, Calibration()
    with job.step("Exporting to int8"):
        origin.save(folder)
        for member, learner in enumerate(members):
            learner.export(*(folder / member_file(n, member) for n in (NETWORK_FILE, WEIGHTS_FILE)))
        if skimmer:
            skimmer.export(folder / SKIMMER_FILE, folder / SKIMMER_WEIGHTS_FILE)
        write_config(folder, "encoder", config.model_dump(), schema)
    # Calibrating the exported model takes its rounding errors into account.
    with job.step("Calibrating"):
        model = load(ModelFolder.open(folder), schema)
        parts = (part for part in (job.data, *job.data.out_of_domain) if part.validation)
        validation = [(model.rebound(part.schema), part.validation) for part in parts]
        if skimmer:
            config.most_doubt = most_doubt(validation)
            cascade = replace(model.cascade, most_doubt=config.most_doubt)
            validation = [(replace(each, cascade=cascade), part) for each, part in validation]
        config.calibration = calibrate(validation, origin.config.calibration.goal_temperature)
        write_config(folder, "encoder", config.model_dump(), schema)

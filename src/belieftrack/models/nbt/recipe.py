"""Training the `nbt` model: get word vectors, fit each member, export, tune the rule."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import torch

from belieftrack.beliefs import Held
from belieftrack.choices import Update, Utterance, chosen
from belieftrack.dialogue import Dialogue
from belieftrack.errors import ModelError
from belieftrack.models.folder import ModelFolder, member_file, write_config
from belieftrack.models.listing import seen_values
from belieftrack.models.nbt.candidates import Candidates, schema_words
from belieftrack.models.nbt.learner import NbtLearner
from belieftrack.models.nbt.lexicon import Lexicon
from belieftrack.models.nbt.model import NbtConfig, NbtModel, load
from belieftrack.models.nbt.rule import apply_rule
from belieftrack.models.nbt.updates import MATRIX_UPDATES
from belieftrack.models.words import lower_words
from belieftrack.training.examples import examples_of
from belieftrack.training.export import WEIGHTS_FILE, load_weights
from belieftrack.training.job import Job, Save
from belieftrack.training.loop import Schedule
from belieftrack.training.variation import Variation
from belieftrack.vectors.table import Vectors
from belieftrack.vectors.text_files import read_vectors

_DISTILLED_WORDS = 20_000
_READ_WORDS = 100_000
_TURNS_SEEN = 100_000  # more data needs fewer passes
_RULE_WEIGHTS = [step / 20 for step in range(10, 21)]  # below 0.5, no first mention could count


@dataclass(frozen=True)
class Settings:
    """Everything about the `nbt` model that training can vary."""

    update: str | None = None
    utterance: str | None = None
    vectors: str | Path | None = None
    encoder: str | Path | None = None  # to distil vectors from
    layers: int | None = None
    learning_rate: float = 5e-3
    variation: Variation = Variation(say_nothing=0, drop_system=0, drop_acts=0.05)


def fit(job: Job, settings: Settings) -> Save:
    """Train an ensemble's members one after another, each from its own seed."""
    schema = job.only_schema()
    if settings.vectors and (settings.encoder or settings.layers):
        raise ModelError(
            "--vectors takes the place of an encoder; leave --encoder and --layers out."
        )
    config, lexicon = _continued(job.start, settings) if job.start else (_new(settings), None)
    config.seen_values = seen_values(schema, job.data.training, config.seen_values)
    if lexicon is None:
        with job.step("Preparing word vectors"):
            lexicon = Lexicon.quantised(_vectors(job, settings, config))
    candidates = Candidates(schema, config.seen_values, lexicon)
    if config.update in MATRIX_UPDATES and not job.start:
        config.matrix_pairs = [(slot, value) for slot, value in candidates.pairs if slot]

    training, validation = map(examples_of, (job.data.training, job.data.validation))
    epochs = min(max(_TURNS_SEEN // len(training), 6), 30)
    schedule = Schedule(default_epochs=epochs, least_steps=600, batch_size=64)
    learners = []
    for member, title in job.titles(config.members):
        torch.manual_seed(job.seed_of(member))
        learner = NbtLearner(
            config, candidates, training, settings.learning_rate, settings.variation
        )
        if job.start:
            file = job.start.file(member_file(WEIGHTS_FILE, member % config.members))
            learner.network.load_state_dict(load_weights(file))
        job.fit(title, learner, training, validation, schedule, member)
        learners.append(learner)
    config.members = len(learners)
    return partial(_save, job, config, lexicon, learners)


def _new(settings: Settings) -> NbtConfig:
    return NbtConfig(
        update=chosen(Update, settings.update or Update.constrained),
        utterance=chosen(Utterance, settings.utterance or Utterance.cnn),
        seen_values={},
        matrix_pairs=[],
    )


def _continued(start: ModelFolder, settings: Settings) -> tuple[NbtConfig, Lexicon]:
    for option in ("update", "utterance", "vectors", "encoder", "layers"):
        if getattr(settings, option):
            raise ModelError(f"{start.path} has settled --{option}; leave it out.")
    return start.settings(NbtConfig), Lexicon.load(start)


def _vectors(job: Job, settings: Settings, config: NbtConfig) -> Vectors:
    schema = job.data.schema
    own = schema_words(schema, config.seen_values)
    if settings.vectors:
        turns = (turn for dialogue in job.data.training for turn in dialogue.turns)
        said = {word for turn in turns for each in turn.user for word in lower_words(each.text)}
        path = Path(settings.vectors)
        return read_vectors(path, schema.language, first=_READ_WORDS, wanted={*own, *said})

    from belieftrack.vectors.distillation import common_words, distil  # loads transformers

    words = [*common_words(schema.language, _DISTILLED_WORDS), *own]
    encoder = None if settings.encoder is None else str(settings.encoder)
    return distil(words, schema.language, encoder, settings.layers)


def _save(
    job: Job, config: NbtConfig, lexicon: Lexicon, learners: Sequence[NbtLearner], folder: Path
) -> None:
    schema = job.data.schema
    with job.step("Exporting to int8"):
        lexicon.save(folder)
        for member, learner in enumerate(learners):
            learner.export(folder, member)
        write_config(folder, "nbt", config.model_dump(), schema)
    if config.update == Update.rule:
        with job.step("Tuning the rule"):
            model = load(ModelFolder.open(folder), schema)
            config.rule_weight = _best_weight(model, job.data.validation)
            write_config(folder, "nbt", config.model_dump(), schema)


def _best_weight(model: NbtModel, dialogues: Sequence[Dialogue]) -> float:
    """The lambda with the best joint goal accuracy."""
    candidates, right = model.candidates, dict.fromkeys(_RULE_WEIGHTS, 0)
    nothing = np.zeros(len(candidates.pairs), dtype=np.float32)
    names = [slot.name for slot in candidates.slots if slot.goal]
    for dialogue in dialogues:
        estimates = [model.read(turn, nothing)[0] for turn in dialogue.turns]
        for weight in _RULE_WEIGHTS:
            scores = nothing
            goals: Held = {}
            for turn, estimate in zip(dialogue.turns, estimates, strict=True):
                scores, goals = apply_rule(candidates, estimate, scores, goals, weight)
                gold = turn.state or {}
                right[weight] += all(tuple(goals[name]) == gold.get(name, ()) for name in names)
    return max(right, key=right.__getitem__)

"""Building the general model: what it is trained on, and how."""

from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from belieftrack.corpora import CORPORA
from belieftrack.dialogue import Dialogue
from belieftrack.experiments.stand_ins import CURVES, load_domain
from belieftrack.general.generation import generated, held_out
from belieftrack.general.restyling import restyled_multiwoz, restyled_sgd
from belieftrack.labels import resolve_labels
from belieftrack.models.encoder.augmentation import Augmentation
from belieftrack.models.folder import SCHEMA_FILE
from belieftrack.sources import load_dialogues
from belieftrack.training.data import TrainingData
from belieftrack.training.loop import Schedule
from belieftrack.training.pipeline import Plan, carry_out
from belieftrack.training.variation import Variation

_CORPUS_SHARE = 0.7  # the corpora repeat themselves, and generated turns cost half as much
_OPTIONS = {
    "schedule": Schedule(epochs=1, batch_size=32, warm_up=0.02, averaging_interval=8),
    "echo_loss_weight": 0,
    "encoder_learning_rate": 1.3e-4,
    "augmentation": Augmentation(
        Variation(
            swap_value=0.05,
            propose=0,
            say_nothing=0.003,
            transcribe=0.2,
            drop_system=0.06,
            drop_acts=0.45,
        ),
        hide_word=0.05,
        hide_matches=0.05,
        add_aside=0,
    ),
}


@dataclass(frozen=True)
class Scale:
    """How much to train on."""

    schemas_per_domain: int = 17
    most_dialogues: int | None = None  # of each corpus
    validation_dialogues: int = 160


def build(out: Path, scale: Scale) -> None:
    """Train the model into `out`, or go on with that."""
    carry_out(Plan("encoder", options=_OPTIONS), gathered(scale), out)
    (out / SCHEMA_FILE).unlink()  # it is one of thousands


def gathered(scale: Scale) -> TrainingData:
    """The training dialogues, and validation dialogues whose schemas training never sees."""

    def kept(dialogue: Dialogue) -> bool:
        return Random(dialogue.id).random() < _CORPUS_SHARE

    sgd, multiwoz = (
        [d for d in islice(load_dialogues(name, split="train"), scale.most_dialogues) if kept(d)]
        for name in ("sgd", "multiwoz-2.1")
    )
    # The 2015 paper's learning curves are tested on part of SGD's train split.
    kept_back = {d.id for name in CURVES for d in load_domain(name, scale.most_dialogues).test}
    sgd = [dialogue for dialogue in sgd if dialogue.id not in kept_back]
    parts = [*generated(scale.schemas_per_domain), *restyled_sgd(sgd), *restyled_multiwoz(multiwoz)]
    parts += [*held_out(), _unseen_services(scale.validation_dialogues)]
    return replace(parts[0], out_of_domain=parts[1:])


def _unseen_services(count: int) -> TrainingData:
    schema, seen = CORPORA["sgd"].schema("dev"), CORPORA["sgd"].schema("train").domains

    def is_new(dialogue: Dialogue) -> bool:
        return any(domain not in seen for turn in dialogue.turns for domain in turn.domains)

    dialogues = list(filter(is_new, load_dialogues("sgd:dev")))
    chosen = dialogues[:: len(dialogues) // count]
    return TrainingData(schema, [], [resolve_labels(dialogue, schema) for dialogue in chosen])

"""Building the general model: what it is trained on, and how."""

from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from random import Random

from belieftrack.corpora import CORPORA
from belieftrack.dialogue import Dialogue
from belieftrack.experiments.stand_ins import CURVES, load_domain
from belieftrack.general.generation import generated, held_out
from belieftrack.general.restyling import restyled_multiwoz, restyled_sgd
from belieftrack.labels import resolve_labels
from belieftrack.models.encoder.augmentation import Augmentation
from belieftrack.models.encoder.learner import Rates
from belieftrack.models.folder import CONFIG_FILE, ModelFolder
from belieftrack.sources import load_dialogues
from belieftrack.training.data import TrainingData
from belieftrack.training.loop import Schedule
from belieftrack.training.pipeline import Plan, carry_out
from belieftrack.training.variation import Variation

_OPTIONS = {
    "echo_loss_weight": 0,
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
        hide_meaning=0,  # its data has long lists
        add_aside=0,
    ),
}


@dataclass(frozen=True)
class Stage:
    """One pass over fresh data. The corpora repeat themselves, so only a share of them is used."""

    schemas_per_domain: int
    corpus_share: tuple[float, float]  # which part, from 0 to 1
    rates: Rates
    skimmer_epochs: int


_STAGES = (
    Stage(17, (0, 0.7), Rates(encoder=1.3e-4, head=1.04e-3, skimmer=2e-3), skimmer_epochs=2),
    Stage(5, (0.7, 0.76), Rates(encoder=6e-5, head=4.8e-4, skimmer=3e-4), skimmer_epochs=1),
)
_SCHEDULE = Schedule(epochs=1, batch_size=32, warm_up=0.02, averaging_interval=8)
_VALIDATION_DIALOGUES = 160


def build(out: Path, most: int | None = None) -> None:
    """Train the model into `out`, or go on with that. `most` cuts the data, for a trial."""
    start = None
    for number, stage in enumerate(_STAGES, start=1):
        folder = out if stage is _STAGES[-1] else out.with_name(f"{out.name}-stage-{number}")
        if not (folder / CONFIG_FILE).exists():
            own = {"learning_rates": stage.rates, "skimmer_epochs": stage.skimmer_epochs}
            plan = Plan("encoder", start=start, options=_OPTIONS | own | {"schedule": _SCHEDULE})
            carry_out(plan, _gathered(stage, number, most), folder)
        start = ModelFolder.open(folder)
    ModelFolder.open(out).make_general()


def _gathered(stage: Stage, seed: int, most: int | None) -> TrainingData:
    """The training dialogues, and validation dialogues whose schemas training never sees."""
    # The 2015 paper's learning curves are tested on part of SGD's train split.
    kept_back = {dialogue.id for name in CURVES for dialogue in load_domain(name, most).test}
    low, high = stage.corpus_share

    def share_of(corpus: str) -> list[Dialogue]:
        dialogues = islice(load_dialogues(corpus, split="train"), most)
        return [
            d for d in dialogues if low <= Random(d.id).random() < high and d.id not in kept_back
        ]

    parts = list(islice(generated(stage.schemas_per_domain, seed), most))
    parts += [*restyled_sgd(share_of("sgd")), *restyled_multiwoz(share_of("multiwoz-2.1"))]
    parts += [*islice(held_out(), most and 1), _unseen_services(most or _VALIDATION_DIALOGUES)]
    return replace(parts[0], out_of_domain=parts[1:])


def _unseen_services(count: int) -> TrainingData:
    schema, seen = CORPORA["sgd"].schema("dev"), CORPORA["sgd"].schema("train").domains

    def is_new(dialogue: Dialogue) -> bool:
        return any(domain not in seen for turn in dialogue.turns for domain in turn.domains)

    dialogues = list(filter(is_new, load_dialogues("sgd:dev")))
    chosen = dialogues[:: len(dialogues) // count]
    return TrainingData(schema, [], [resolve_labels(dialogue, schema) for dialogue in chosen])

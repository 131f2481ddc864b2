"""The `encoder` model as the training loop sees it, and its export."""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from torch import Tensor

from belieftrack.models.encoder.augmentation import Augmentation, is_aside, with_aside
from belieftrack.models.encoder.features import AXES, OPTIONAL, Outputs, featurise
from belieftrack.models.encoder.lessons import Lesson
from belieftrack.models.encoder.losses import echo_losses, naming_losses, turn_losses
from belieftrack.models.encoder.network import Network
from belieftrack.models.encoder.passage import WINDOW
from belieftrack.models.encoder.skimmer import Skimmer
from belieftrack.models.encoder.supervision import EchoTargets, Targets
from belieftrack.training.export import exported_int8, save_weights
from belieftrack.training.loop import Schedule, collate

_NAMING_LOSS_WEIGHT = 0.3
_QUERY_COUNTS = 10, 14, 20, 30, 45  # lessons are batched with those of a similar schema
_MANY_VALUES = 100


class Rates(NamedTuple):
    """Peak learning rates. Pretrained weights should move more slowly than new ones."""

    encoder: float
    head: float
    skimmer: float


@dataclass(frozen=True)
class Settings:
    """Everything about the `encoder` model that training can vary."""

    encoder: str | Path | None = None  # a Hugging Face name or a folder; by default, the language's
    layers: int | None = None  # keep only the first so many
    echo_loss_weight: float = 0.3
    learning_rates: Rates | None = None  # by default, ones for the amount of data
    augmentation: Augmentation = field(default_factory=Augmentation)
    schedule: Schedule | None = None  # by default, one for the amount of data
    skimmer_epochs: int | None = None  # by default, as many as the network's


class EncoderLearner:
    """A network being trained on lessons, which may have different schemas."""

    def __init__(
        self, network: Network, lessons: Sequence[Lesson], settings: Settings, rates: Rates
    ) -> None:
        self._rates = rates
        self.network, self._settings, self._sample = network, settings, lessons[0]
        self._asides: dict[int, list[Lesson]] = {}
        for lesson in filter(is_aside, lessons if settings.augmentation.add_aside else ()):
            self._asides.setdefault(id(lesson.catalogue), []).append(lesson)
        self._echo_targets = EchoTargets(lessons) if settings.echo_loss_weight else None

    def length(self, lesson: Lesson) -> int:
        """Roughly what a lesson costs, so that a batch needs little padding."""
        turn, view = lesson.turn, lesson.catalogue.within(lesson.turn.domains)
        tokens = view.embedder.vocabulary.tokenizer.encode(f"{turn.system} {turn.heard()[0].text}")
        size = bisect(_QUERY_COUNTS, len(view.names)) * 2 + (len(view.values) > _MANY_VALUES)
        return len(tokens) + 10 * WINDOW * size

    def parameter_groups(self) -> list[dict[str, Any]]:
        """The skimmer is one group, and the network two."""
        if isinstance(self.network, Skimmer):
            return [{"params": list(self.network.parameters()), "lr": self._rates.skimmer}]
        pretrained = [p for p in self.network.encoder.parameters() if p.requires_grad]
        new = [p for name, p in self.network.named_parameters() if not name.startswith("encoder.")]
        return [
            {"params": pretrained, "lr": self._rates.encoder},
            {"params": new, "lr": self._rates.head},
        ]

    def losses(self, lessons: Sequence[Lesson], random: Random | None) -> Tensor:
        """Each lesson's loss. With `random`, the lessons are varied first."""
        inputs, targets = [], []
        for lesson in self._varied(lessons, random) if random else lessons:
            situation = lesson.situation()
            features = featurise(situation, lesson.turn.heard()[0].text)
            if random:
                self._settings.augmentation.hide(features, random)
            inputs.append(features.inputs)
            targets.append(Targets(lesson, situation, features).marks)
            if self._echo_targets:
                targets[-1] |= self._echo_targets(lesson, situation, features)
        device = next(self.network.parameters()).device
        outputs = dict(zip(Outputs._fields, self.network(**collate(inputs, device)), strict=True))
        marks = collate(targets, device)
        # These are trained but not reported: the system's words never tell the whole state, so
        # no lesson would ever count as learned.
        beside = _NAMING_LOSS_WEIGHT * naming_losses(outputs, marks)
        if self._echo_targets:
            beside = beside + self._settings.echo_loss_weight * echo_losses(outputs, marks)
        return turn_losses(outputs, marks) + (beside - beside.detach())

    def _varied(self, lessons: Sequence[Lesson], random: Random) -> list[Lesson]:
        augmentation = self._settings.augmentation
        # All of a batch or none of it, or the others would be padded to the longer length.
        adds_asides = random.random() < augmentation.add_aside
        varied = []
        for original in lessons:
            schema = original.catalogue.within(original.turn.domains).schema
            lesson = augmentation.variation(original, schema, random)
            if lesson.turn.system == original.turn.system and not lesson.turn.acts:
                lesson = replace(lesson, hidden_acts=original.turn.acts)
            asides = self._asides.get(id(lesson.catalogue)) if adds_asides else None
            varied.append(with_aside(lesson, random.choice(asides)) if asides else lesson)
        return varied

    def export(self, graph_file: Path, weights_file: Path) -> None:
        """Write the network as a graph for tracking, and as weights for training."""
        save_weights(self.network, weights_file)
        inputs = featurise(self._sample.situation(), "").inputs
        # Tracing goes through an LSTM step by step, and must see the transformer's windows.
        tokens = 5 if isinstance(self.network, Skimmer) else 2 * WINDOW
        sizes = {"T": tokens, "Q": 9, "V": 11, "P": 7, "S": 13}
        ordered = {name: inputs[name] for name in AXES}
        graph_file.write_bytes(
            exported_int8(self.network, ordered, AXES, sizes, Outputs._fields, OPTIONAL)
        )

"""The `encoder` model as the training loop sees it, and its export."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any

from torch import Tensor

from belieftrack.dialogue import Turn
from belieftrack.models.encoder.augmentation import Augmentation, is_aside, with_aside
from belieftrack.models.encoder.catalogue import Catalogue
from belieftrack.models.encoder.features import Features, Outputs, featurise
from belieftrack.models.encoder.losses import echo_losses, turn_losses
from belieftrack.models.encoder.model import NETWORK_FILE
from belieftrack.models.encoder.origins import Origin
from belieftrack.models.encoder.passage import WINDOW
from belieftrack.models.encoder.supervision import (
    EchoTargets,
    count_unexplained,
    turn_targets,
)
from belieftrack.models.folder import member_file
from belieftrack.schema import Schema
from belieftrack.training.examples import Example
from belieftrack.training.export import export_int8, save_weights
from belieftrack.training.loop import collate


@dataclass(frozen=True)
class Settings:
    """Everything about the `encoder` model that training can vary."""

    encoder: str | Path | None = None  # a Hugging Face name or a folder; by default, the language's
    layers: int | None = None  # keep only the first so many
    echo_loss_weight: float = 0.3
    encoder_learning_rate: float = 1e-4
    head_learning_rate: float = 1e-3
    augmentation: Augmentation = field(default_factory=Augmentation)


class EncoderLearner:
    """A network being trained for a schema."""

    def __init__(
        self,
        schema: Schema,
        examples: Sequence[Example],
        settings: Settings,
        origin: Origin,
        member: int = 0,
    ) -> None:
        self._settings = settings
        self.vocabulary = origin.vocabulary
        self.catalogue = Catalogue(schema, self.vocabulary, origin.phrase_encoder)
        self._asides = [example for example in examples if is_aside(example, self.catalogue)]
        self._echo_targets = EchoTargets(self.catalogue, examples)
        self.network = origin.network(member)

    def count_unexplained(self, examples: Sequence[Example]) -> int:
        """How many labels of open slots are nowhere in their turn."""
        if not self.catalogue.open_rows:
            return 0
        marks = (turn_targets(self.catalogue, e, self._features(e)) for e in examples)
        return sum(count_unexplained(self.catalogue, each) for each in marks)

    def length(self, example: Example) -> int:
        """Roughly what an example costs, so that a batch needs little padding."""
        return len(self._features(example).passage.ids)

    def parameter_groups(self) -> list[dict[str, Any]]:
        """The pretrained weights move more slowly than the new ones."""
        pretrained = [p for p in self.network.encoder.parameters() if p.requires_grad]
        new = [p for name, p in self.network.named_parameters() if not name.startswith("encoder.")]
        return [
            {"params": pretrained, "lr": self._settings.encoder_learning_rate},
            {"params": new, "lr": self._settings.head_learning_rate},
        ]

    def losses(self, examples: Sequence[Example], random: Random | None) -> Tensor:
        """Each example's loss. With `random`, the examples are varied first."""
        inputs, targets = [], []
        augmentation = self._settings.augmentation
        if random:
            examples = [augmentation.variation(e, self.catalogue.schema, random) for e in examples]
            # All of a batch or none of it, or the others would be padded to the longer length.
            if self._asides and random.random() < augmentation.add_aside:
                examples = [with_aside(e, random.choice(self._asides)) for e in examples]
        for example in examples:
            features = self._features(example)
            if random:
                augmentation.hide(features, random)
            inputs.append(features.inputs)
            targets.append(
                turn_targets(self.catalogue, example, features)
                | self._echo_targets(example, features)
            )
        device = next(self.network.parameters()).device
        outputs = self.network(**collate(inputs, device))
        marks = collate(targets, device)
        # Echoes are trained but not reported: the system's words never tell the whole state, so
        # no example would ever count as learned.
        echoes = self._settings.echo_loss_weight * echo_losses(outputs, marks)
        return turn_losses(outputs, marks) + (echoes - echoes.detach())

    def export(self, path: Path, member: int = 0) -> None:
        """Write the network into a folder, in int8 for tracking and in floats for training."""
        save_weights(self.network, path, member)
        inputs = featurise(self.vocabulary, self.catalogue, Turn(()), "", {}).inputs
        axes = {
            "tokens": "T.",
            "roles": "T",
            "queries": "Q.",
            "status": "Q.",
            "query_matches": "QT.",
            "values": "V.",
            "owners": "V",
            "flags": "V.",
            "value_matches": ".VT",
            "span_tokens": "P.",
        }
        sizes = {"T": 2 * WINDOW, "Q": 3, "V": 5, "P": 7}
        file = path / member_file(NETWORK_FILE, member)
        export_int8(self.network, inputs, axes, sizes, Outputs._fields, file)

    def _features(self, example: Example) -> Features:
        user = example.turn.heard()[0].text
        return featurise(self.vocabulary, self.catalogue, example.turn, user, example.before)

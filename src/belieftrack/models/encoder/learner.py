"""The `encoder` model as the training loop sees it, and its export."""

from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import torch
from torch import Tensor

from belieftrack.dialogue import Turn
from belieftrack.models.encoder.augmentation import Augmentation, is_aside, with_aside
from belieftrack.models.encoder.catalogue import Catalogue
from belieftrack.models.encoder.features import Features, Outputs, featurise
from belieftrack.models.encoder.losses import echo_losses, turn_losses
from belieftrack.models.encoder.model import NETWORK_FILE, PHRASE_ENCODER_FILE, EncoderConfig
from belieftrack.models.encoder.network import Network, PhraseEncoder
from belieftrack.models.encoder.passage import WINDOW
from belieftrack.models.encoder.pretrained import load_pretrained
from belieftrack.models.encoder.pruning import narrow_feed_forward
from belieftrack.models.encoder.supervision import (
    EchoTargets,
    Example,
    count_unexplained,
    turn_targets,
)
from belieftrack.models.encoder.update import Calibration
from belieftrack.models.runtime import Array
from belieftrack.schema import Schema
from belieftrack.training.export import export_int8
from belieftrack.training.loop import collate

_PRUNING_TURNS = 300
_COMMON_TOKENS = 30_000  # vocabularies are roughly in order of frequency


@dataclass(frozen=True)
class EncoderSettings:
    """Everything about the `encoder` model that training can vary."""

    encoder: str | None = None  # a Hugging Face name or a folder; by default, the language's
    layers: int | None = None  # keep only the first so many
    head_width: int = 128
    echo_loss_weight: float = 0.3
    encoder_learning_rate: float = 1e-4
    head_learning_rate: float = 1e-3
    augmentation: Augmentation = field(default_factory=Augmentation)


class EncoderLearner:
    """A network being trained for a schema."""

    def __init__(
        self, schema: Schema, examples: Sequence[Example], settings: EncoderSettings
    ) -> None:
        self._settings = settings
        self._pretrained = pretrained = load_pretrained(
            schema.language, settings.encoder, settings.layers
        )
        self.vocabulary = pretrained.vocabulary
        width = self.vocabulary.width
        self._phrase_encoder = PhraseEncoder(deepcopy(pretrained.encoder), width).eval()
        plain = Catalogue(schema, self.vocabulary, self._embed_phrase)
        phrases = np.concatenate([plain.query_vectors, plain.value_vectors])
        self._phrase_encoder.centre[:] = torch.from_numpy(phrases.sum(axis=0) / (len(phrases) + 1))
        self.catalogue = Catalogue(schema, self.vocabulary, self._embed_phrase)
        self._asides = [example for example in examples if is_aside(example, self.catalogue)]
        self._echo_targets = EchoTargets(self.catalogue, examples)
        if pretrained.feed_forward_share < 1:
            samples = self._pruning_samples(examples)
            narrow_feed_forward(pretrained.encoder, samples, pretrained.feed_forward_share)
        self.network = Network(
            pretrained.encoder, width, pretrained.hidden_width, settings.head_width
        )

    def count_unexplained(self, examples: Sequence[Example]) -> int:
        """How many labels of open slots are nowhere in their turn."""
        if not any(slot.is_open for slot in self.catalogue.slots):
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
            examples = [augmentation.vary_turn(e, self.catalogue.schema, random) for e in examples]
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

    def export(self, path: Path) -> EncoderConfig:
        """Write the int8 graphs and the vocabulary into a folder."""
        self.vocabulary.save(path)
        # Exported, the fused kernel becomes the same steps plus guards that cost time.
        self._pretrained.encoder.set_attn_implementation("eager")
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
        export_int8(self.network, inputs, axes, sizes, Outputs._fields, path / NETWORK_FILE)
        phrase = {"tokens": inputs["tokens"]}
        export_int8(
            self._phrase_encoder, phrase, axes, {"T": 5}, ["vector"], path / PHRASE_ENCODER_FILE
        )
        return EncoderConfig(
            pretrained=self._pretrained.name,
            start_id=self.vocabulary.start_id,
            separator_id=self.vocabulary.separator_id,
            calibration=Calibration(),
        )

    def _features(self, example: Example) -> Features:
        user = example.turn.heard()[0].text
        return featurise(self.vocabulary, self.catalogue, example.turn, user, example.before)

    def _pruning_samples(self, examples: Sequence[Example]) -> Iterator[Tensor]:
        """Training turns with some tokens replaced, so that words outside them still count."""
        random = Random(0)
        common = min(len(self.vocabulary.table), _COMMON_TOKENS)
        for example in random.choices(examples, k=_PRUNING_TURNS):
            ids = self._features(example).passage.ids[:WINDOW].tolist()
            ids[1:-1] = [
                random.randrange(common) if random.random() < 0.2 else i for i in ids[1:-1]
            ]
            yield torch.from_numpy(self.vocabulary.vectors(ids))

    @torch.no_grad()
    def _embed_phrase(self, inputs: Mapping[str, Array]) -> list[Array]:
        return [self._phrase_encoder(torch.from_numpy(inputs["tokens"])[None])[0].numpy()]

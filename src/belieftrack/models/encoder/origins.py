"""What training starts from: a pretrained encoder, or a model that was saved earlier."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from random import Random

import numpy as np
import torch
import transformers
from torch import Tensor

from belieftrack.models.encoder.catalogue import Catalogue
from belieftrack.models.encoder.embedding import Embedder
from belieftrack.models.encoder.model import PHRASE_ENCODER_FILE, EncoderConfig
from belieftrack.models.encoder.network import Network, PhraseEncoder
from belieftrack.models.encoder.passage import WINDOW, lay_out
from belieftrack.models.encoder.pretrained import (
    ENGLISH_ENCODER,
    architecture_of,
    load_pretrained,
    rebuilt,
)
from belieftrack.models.encoder.pruning import narrow_feed_forward
from belieftrack.models.encoder.skimmer import Skimmer
from belieftrack.models.encoder.update import Calibration
from belieftrack.models.encoder.vocabulary import Vocabulary
from belieftrack.models.folder import ModelFolder, member_file
from belieftrack.models.runtime import Array, open_graph
from belieftrack.training.data import TrainingData
from belieftrack.training.export import WEIGHTS_FILE, exported_int8, load_weights

SKIMMER_WEIGHTS_FILE = "skimmer.safetensors"

_HEAD_WIDTH = 128
_CENTRING_SCHEMAS = 30
_PRUNING_TURNS = 300
_COMMON_TOKENS = 30_000  # vocabularies are roughly in order of frequency


@dataclass(frozen=True)
class Origin:
    """The parts that training never changes, and each member's first weights."""

    config: EncoderConfig
    vocabulary: Vocabulary
    phrase_graph: bytes
    network: Callable[[int], Network]
    skimmer_weights: Mapping[str, Tensor] | None = None

    @cached_property
    def embedder(self) -> Embedder:
        """Gives training the very vectors that tracking will have."""
        return Embedder(self.vocabulary, open_graph(self.phrase_graph))

    def skimmer(self) -> Skimmer:
        """The earlier model's, or a new one."""
        skimmer = Skimmer(self.vocabulary.width)
        if self.skimmer_weights:
            skimmer.load_state_dict(self.skimmer_weights)
        return skimmer

    def save(self, path: Path) -> None:
        """Write the unchanged parts into a folder."""
        self.vocabulary.save(path)
        (path / PHRASE_ENCODER_FILE).write_bytes(self.phrase_graph)


def from_model(folder: ModelFolder) -> Origin:
    """Continue from a saved model."""
    config = folder.settings(EncoderConfig)
    vocabulary = Vocabulary.load(folder, config.start_id, config.separator_id)

    def network(member: int) -> Network:
        weights = load_weights(folder.file(member_file(WEIGHTS_FILE, member % config.members)))
        loaded = _network(rebuilt(config.architecture, vocabulary.width), vocabulary)
        for name, parameter in loaded.named_parameters():
            parameter.data = weights[name]  # pruning may have changed its shape
        return loaded

    skimmer = None if config.most_doubt is None else load_weights(folder.file(SKIMMER_WEIGHTS_FILE))
    phrase_graph = folder.file(PHRASE_ENCODER_FILE).read_bytes()
    return Origin(config, vocabulary, phrase_graph, network, skimmer)


def from_pretrained(
    data: Sequence[TrainingData], name: str | Path | None, layers: int | None
) -> Origin:
    """Start from a Hugging Face encoder, by default the one for the schema's language."""
    pretrained = load_pretrained(data[0].schema.language, str(name) if name else None, layers)
    encoder, vocabulary = pretrained.encoder, pretrained.vocabulary
    phrases = PhraseEncoder(deepcopy(encoder), vocabulary.width).eval()

    @torch.no_grad()
    def embed(inputs: Mapping[str, Array]) -> list[Array]:
        return [phrases(torch.from_numpy(inputs["tokens"])[None])[0].numpy()]

    plain = Embedder(vocabulary, embed)
    chosen = Random(0).sample(data, min(len(data), _CENTRING_SCHEMAS))
    parts = [Catalogue(part.schema, plain).vectors for part in chosen]
    vectors = np.concatenate([each for part in parts for each in (part.queries[:, 0], part.values)])
    phrases.centre[:] = torch.from_numpy(vectors.sum(axis=0) / (len(vectors) + 1))
    if pretrained.feed_forward_share < 1:
        samples = _pruning_samples(vocabulary, data)
        narrow_feed_forward(encoder, samples, pretrained.feed_forward_share)
    config = EncoderConfig(
        pretrained=pretrained.name,
        language="en" if pretrained.name == ENGLISH_ENCODER else None,
        architecture=architecture_of(encoder),
        start_id=vocabulary.start_id,
        separator_id=vocabulary.separator_id,
        calibration=Calibration(),
    )
    example = {"tokens": vocabulary.vectors([vocabulary.start_id])}
    graph = exported_int8(phrases, example, {"tokens": "T."}, {"T": 5}, ["vector"])
    return Origin(config, vocabulary, graph, lambda _: _network(deepcopy(encoder), vocabulary))


def _network(encoder: transformers.PreTrainedModel, vocabulary: Vocabulary) -> Network:
    return Network(encoder, vocabulary.width, encoder.config.hidden_size, _HEAD_WIDTH)


def _pruning_samples(vocabulary: Vocabulary, data: Sequence[TrainingData]) -> Iterator[Tensor]:
    """Training turns with some tokens replaced, so that words outside them still count."""
    random = Random(0)
    common = min(len(vocabulary.table), _COMMON_TOKENS)
    turns = [turn for part in data for each in part.training for turn in each.turns if turn.heard()]
    for turn in random.choices(turns, k=_PRUNING_TURNS):
        ids = lay_out(vocabulary, turn.system, turn.heard()[0].text).ids[:WINDOW].tolist()
        ids[1:-1] = [random.randrange(common) if random.random() < 0.2 else i for i in ids[1:-1]]
        yield torch.from_numpy(vocabulary.vectors(ids))

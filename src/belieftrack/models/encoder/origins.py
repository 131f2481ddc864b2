"""What training starts from: a pretrained encoder, or a model that was saved earlier."""

import shutil
from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random

import numpy as np
import torch
import transformers
from torch import Tensor

from belieftrack.models.encoder.catalogue import Catalogue
from belieftrack.models.encoder.features import featurise
from belieftrack.models.encoder.model import PHRASE_ENCODER_FILE, EncoderConfig
from belieftrack.models.encoder.network import Network, PhraseEncoder
from belieftrack.models.encoder.passage import WINDOW
from belieftrack.models.encoder.pretrained import architecture_of, load_pretrained, rebuilt
from belieftrack.models.encoder.pruning import narrow_feed_forward
from belieftrack.models.encoder.update import Calibration
from belieftrack.models.encoder.vocabulary import Vocabulary
from belieftrack.models.folder import ModelFolder
from belieftrack.models.runtime import Array, Graph, open_graph
from belieftrack.schema import Schema
from belieftrack.training.examples import Example
from belieftrack.training.export import export_int8, load_weights

_HEAD_WIDTH = 128
_PRUNING_TURNS = 300
_COMMON_TOKENS = 30_000  # vocabularies are roughly in order of frequency


@dataclass(frozen=True)
class Origin:
    """The parts that training never changes, and each member's first weights."""

    config: EncoderConfig
    vocabulary: Vocabulary
    phrase_encoder: Graph
    save_phrase_encoder: Callable[[Path], object]
    network: Callable[[int], Network]

    def save(self, path: Path, members: int) -> EncoderConfig:
        """Write the unchanged parts into a folder, and return an uncalibrated config."""
        self.vocabulary.save(path)
        self.save_phrase_encoder(path / PHRASE_ENCODER_FILE)
        return self.config.model_copy(update={"members": members, "calibration": Calibration()})


def from_model(folder: ModelFolder) -> Origin:
    """Continue from a saved model."""
    config = folder.settings(EncoderConfig)
    vocabulary = Vocabulary.load(folder, config.start_id, config.separator_id)

    def network(member: int) -> Network:
        weights = load_weights(folder, member % config.members)
        loaded = _network(rebuilt(config.architecture, vocabulary.width), vocabulary)
        for name, parameter in loaded.named_parameters():
            parameter.data = weights[name]  # pruning may have changed its shape
        return loaded

    phrase_file = folder.file(PHRASE_ENCODER_FILE)
    copy = partial(shutil.copyfile, phrase_file)
    return Origin(config, vocabulary, open_graph(phrase_file), copy, network)


def from_pretrained(
    schema: Schema, examples: Sequence[Example], name: str | Path | None, layers: int | None
) -> Origin:
    """Start from a Hugging Face encoder, by default the one for the schema's language."""
    pretrained = load_pretrained(schema.language, str(name) if name else None, layers)
    encoder, vocabulary = pretrained.encoder, pretrained.vocabulary
    phrases = PhraseEncoder(deepcopy(encoder), vocabulary.width).eval()

    @torch.no_grad()
    def embed(inputs: Mapping[str, Array]) -> list[Array]:
        return [phrases(torch.from_numpy(inputs["tokens"])[None])[0].numpy()]

    def export(path: Path) -> None:
        example = {"tokens": vocabulary.vectors([vocabulary.start_id])}
        export_int8(phrases, example, {"tokens": "T."}, {"T": 5}, ["vector"], path)

    plain = Catalogue(schema, vocabulary, embed)
    vectors = np.concatenate([plain.query_vectors, plain.value_vectors])
    phrases.centre[:] = torch.from_numpy(vectors.sum(axis=0) / (len(vectors) + 1))
    if pretrained.feed_forward_share < 1:
        samples = _pruning_samples(vocabulary, plain, examples)
        narrow_feed_forward(encoder, samples, pretrained.feed_forward_share)
    config = EncoderConfig(
        pretrained=pretrained.name,
        architecture=architecture_of(encoder),
        start_id=vocabulary.start_id,
        separator_id=vocabulary.separator_id,
        calibration=Calibration(),
    )
    return Origin(
        config, vocabulary, embed, export, lambda _: _network(deepcopy(encoder), vocabulary)
    )


def _network(encoder: transformers.PreTrainedModel, vocabulary: Vocabulary) -> Network:
    return Network(encoder, vocabulary.width, encoder.config.hidden_size, _HEAD_WIDTH)


def _pruning_samples(
    vocabulary: Vocabulary, catalogue: Catalogue, examples: Sequence[Example]
) -> Iterator[Tensor]:
    """Training turns with some tokens replaced, so that words outside them still count."""
    random = Random(0)
    common = min(len(vocabulary.table), _COMMON_TOKENS)
    for example in random.choices(examples, k=_PRUNING_TURNS):
        turn = example.turn
        features = featurise(vocabulary, catalogue, turn, turn.heard()[0].text, example.before)
        ids = features.passage.ids[:WINDOW].tolist()
        ids[1:-1] = [random.randrange(common) if random.random() < 0.2 else i for i in ids[1:-1]]
        yield torch.from_numpy(vocabulary.vectors(ids))

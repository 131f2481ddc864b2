"""The `encoder` model at run time: ONNX Runtime, NumPy and a tokenizer."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from pydantic import BaseModel

from belieftrack.beliefs import Prior
from belieftrack.dialogue import Turn
from belieftrack.models.encoder.catalogue import Catalogue
from belieftrack.models.encoder.features import Outputs, featurise
from belieftrack.models.encoder.update import Calibration, Reading, apply_turn
from belieftrack.models.encoder.vocabulary import Vocabulary
from belieftrack.models.folder import ModelFolder
from belieftrack.models.runtime import Graph, open_graph
from belieftrack.schema import Schema
from belieftrack.state import State

NETWORK_FILE = "network.onnx"
PHRASE_ENCODER_FILE = "phrase-encoder.onnx"


class EncoderConfig(BaseModel):
    """This kind's part of a model folder's config."""

    pretrained: str
    start_id: int
    separator_id: int
    calibration: Calibration


@dataclass(frozen=True)
class EncoderModel:
    """An exported network bound to a schema."""

    vocabulary: Vocabulary
    catalogue: Catalogue
    network: Graph
    calibration: Calibration

    @classmethod
    def load(cls, folder: ModelFolder, schema: Schema) -> EncoderModel:
        """Open a folder and embed the schema's descriptions and values."""
        config = folder.settings(EncoderConfig)
        vocabulary = Vocabulary.load(folder, config.start_id, config.separator_id)
        catalogue = Catalogue(schema, vocabulary, open_graph(folder.file(PHRASE_ENCODER_FILE)))
        return cls(vocabulary, catalogue, open_graph(folder.file(NETWORK_FILE)), config.calibration)

    @property
    def schema(self) -> Schema:
        """The schema being tracked."""
        return self.catalogue.schema

    def step(self, state: State, turn: Turn) -> State:
        """Return the state after a turn."""
        prior = Prior.of(state, self.schema)
        return self.advance(prior, self.read(prior, turn))

    def read(self, prior: Prior, turn: Turn) -> Iterator[Reading]:
        """Run the network on each hypothesis. Silence says nothing, so it is not read."""
        for hypothesis in turn.heard():
            features = featurise(self.vocabulary, self.catalogue, turn, hypothesis.text, prior.held)
            yield Reading(hypothesis.score, features, Outputs(*self.network(features.inputs)))

    def advance(self, prior: Prior, readings: Iterable[Reading]) -> State:
        """Apply what was read. Calibration repeats this part alone at several temperatures."""
        update = apply_turn(self.catalogue, prior.beliefs, readings, self.calibration)
        return prior.followed_by(update.beliefs, update.requests, update.mentions)

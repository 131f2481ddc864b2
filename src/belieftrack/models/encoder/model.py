"""The `encoder` model at run time: ONNX Runtime, NumPy and a tokenizer."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import BaseModel, Field

from belieftrack import limits
from belieftrack.beliefs import Prior
from belieftrack.dialogue import Hypothesis, Turn
from belieftrack.models.encoder.catalogue import Catalogue
from belieftrack.models.encoder.features import Outputs, featurise
from belieftrack.models.encoder.hypotheses import representatives
from belieftrack.models.encoder.update import Calibration, Reading, apply_turn, takes_span
from belieftrack.models.encoder.vocabulary import Vocabulary
from belieftrack.models.folder import ModelFolder, member_file
from belieftrack.models.runtime import Graph, open_graph
from belieftrack.schema import Scalar, Schema
from belieftrack.state import State

NETWORK_FILE = "network.onnx"
PHRASE_ENCODER_FILE = "phrase-encoder.onnx"


class EncoderConfig(BaseModel):
    """This kind's part of a model folder's config."""

    pretrained: str
    architecture: dict[str, Scalar]
    members: Annotated[int, Field(ge=1, le=limits.ENSEMBLE)] = 1
    start_id: int
    separator_id: int
    calibration: Calibration


@dataclass(frozen=True)
class EncoderModel:
    """An exported network, or an ensemble of them, bound to a schema."""

    vocabulary: Vocabulary
    catalogue: Catalogue
    networks: Sequence[Graph]
    calibration: Calibration

    @property
    def schema(self) -> Schema:
        """The schema being tracked."""
        return self.catalogue.schema

    def step(self, state: State, turn: Turn) -> State:
        """Return the state after a turn."""
        prior = Prior.of(state, self.schema)
        return self.advance(prior, self.read(prior, turn))

    def read(self, prior: Prior, turn: Turn) -> Iterable[Reading]:
        """Run the networks on what was heard. An ensemble's members mix as hypotheses do."""
        heard = turn.heard()
        chosen = representatives(self.catalogue, heard)
        readings = self._readings(prior, turn, chosen)
        if len(chosen) == len(heard) or not self.catalogue.open_rows:
            return readings
        # Each hypothesis may spell an open value differently, so none can stand for another.
        kept = list(readings)
        is_open = any(takes_span(each.outputs, self.catalogue.open_rows) for each in kept)
        return self._readings(prior, turn, heard) if is_open else kept

    def _readings(self, prior: Prior, turn: Turn, user: Sequence[Hypothesis]) -> Iterator[Reading]:
        for hypothesis in user:
            features = featurise(self.vocabulary, self.catalogue, turn, hypothesis.text, prior.held)
            score = hypothesis.score / len(self.networks)
            for network in self.networks:
                yield Reading(score, features, Outputs(*network(features.inputs)))

    def advance(self, prior: Prior, readings: Iterable[Reading]) -> State:
        """Apply what was read. Calibration repeats this part alone at several temperatures."""
        update = apply_turn(self.catalogue, prior.beliefs, readings, self.calibration)
        return prior.followed_by(update.beliefs, update.requests, update.mentions)


def load(folder: ModelFolder, schema: Schema) -> EncoderModel:
    """Open a folder and embed the schema's descriptions and values."""
    config = folder.settings(EncoderConfig)
    vocabulary = Vocabulary.load(folder, config.start_id, config.separator_id)
    catalogue = Catalogue(schema, vocabulary, open_graph(folder.file(PHRASE_ENCODER_FILE)))
    files = (folder.file(member_file(NETWORK_FILE, member)) for member in range(config.members))
    return EncoderModel(vocabulary, catalogue, list(map(open_graph, files)), config.calibration)

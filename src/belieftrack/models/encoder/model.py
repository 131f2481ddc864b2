"""The `encoder` model at run time: ONNX Runtime, NumPy and a tokenizer."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import Annotated

from pydantic import BaseModel, Field

from belieftrack import limits
from belieftrack.beliefs import Prior, held_values
from belieftrack.dialogue import Hypothesis, Turn
from belieftrack.errors import SchemaError, quoted
from belieftrack.models.encoder.catalogue import Catalogue
from belieftrack.models.encoder.context import Context
from belieftrack.models.encoder.embedding import Embedder
from belieftrack.models.encoder.features import Outputs, featurise
from belieftrack.models.encoder.hypotheses import representatives
from belieftrack.models.encoder.reading import Reading
from belieftrack.models.encoder.situation import Situation
from belieftrack.models.encoder.supposition import Supposition, supposition
from belieftrack.models.encoder.update import Calibration, apply_turn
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
    language: str | None = None  # the only one that it knows
    architecture: dict[str, Scalar]
    members: Annotated[int, Field(ge=1, le=limits.ENSEMBLE)] = 1
    start_id: int
    separator_id: int
    calibration: Calibration


@dataclass(frozen=True)
class EncoderModel:
    """An exported network, or an ensemble of them, bound to a schema."""

    config: EncoderConfig
    catalogue: Catalogue
    networks: Sequence[Graph]
    calibration: Calibration

    def __post_init__(self) -> None:
        check_language(self.config, self.schema)
        self.catalogue.prepare()

    @property
    def schema(self) -> Schema:
        """The schema being tracked."""
        return self.catalogue.schema

    def rebound(self, schema: Schema) -> EncoderModel:
        """The same networks with another schema."""
        return replace(self, catalogue=Catalogue(schema, self.catalogue.embedder))

    def step(self, state: State, turn: Turn) -> State:
        """Return the state after a turn."""
        prior, situation = self.situate(state, turn)
        return self.advance(prior, situation, self.read(prior, situation))

    def situate(self, state: State, turn: Turn) -> tuple[Prior, Situation]:
        """Read the state, and what the system did."""
        context = Context.of(state.memory).given(self.schema, turn)
        prior = Prior.of(state, self.schema, context.candidates)
        return prior, Situation(self.catalogue, turn, prior.held, context)

    def read(self, prior: Prior, situation: Situation) -> Iterable[Reading]:
        """Run the networks on what was heard. An ensemble's members mix as hypotheses do."""
        heard = situation.turn.heard()
        chosen = representatives(situation.view, heard)
        supposed = supposition(prior, situation)
        readings = self._readings(situation, supposed, chosen)
        if len(chosen) == len(heard) or not (
            situation.view.span_rows or situation.context.candidates
        ):
            return readings
        # Each hypothesis may spell an unlisted value differently, so none can stand for another.
        kept = list(readings)
        if not any(reading.takes_unlisted() for reading in kept):
            return kept
        scores = {each.text: each.score / len(self.networks) for each in heard}
        others = [each for each in heard if all(each.text != read.text for read in chosen)]
        rescored = (replace(reading, score=scores[reading.text]) for reading in kept)
        return chain(rescored, self._readings(situation, supposed, others))

    def _readings(
        self, situation: Situation, supposed: Supposition | None, user: Sequence[Hypothesis]
    ) -> Iterator[Reading]:
        for hypothesis in user:
            readings = self._by_member(situation, hypothesis)
            if supposed:
                pairs = zip(readings, self._by_member(supposed.situation, hypothesis), strict=True)
                readings = (replace(a, doubted=supposed.values, otherwise=b) for a, b in pairs)
            yield from readings

    def _by_member(self, situation: Situation, hypothesis: Hypothesis) -> Iterator[Reading]:
        features, score = (
            featurise(situation, hypothesis.text),
            hypothesis.score / len(self.networks),
        )
        for network in self.networks:
            outputs = Outputs(*network(features.inputs))
            yield Reading(hypothesis.text, score, situation, features, outputs)

    def advance(self, prior: Prior, situation: Situation, readings: Iterable[Reading]) -> State:
        """Apply what was read. Calibration repeats this part alone at several temperatures."""
        update = apply_turn(self.schema, prior.beliefs, readings, self.calibration)
        changed = [
            name
            for name, belief in update.beliefs.items()
            if held_values(self.schema.slots[name], belief) != prior.held[name]
        ]
        named = update.named | situation.named
        context = situation.context.followed_by(self.catalogue, situation.turn, named, changed)
        beliefs = {**prior.beliefs, **update.beliefs}
        return prior.followed_by(beliefs, update.requests, update.mentions, context.as_memory())


def check_language(config: EncoderConfig, schema: Schema) -> None:
    """Refuse a schema in a language that the model would only seem to understand."""
    if config.language not in (None, schema.language):
        raise SchemaError(
            f"the schema's language is {quoted(schema.language)} and this model knows only "
            f"{quoted(config.language)}; train one for it with "
            "`belieftrack train DIALOGUES --schema SCHEMA --out DIR`, without --from."
        )


def load(folder: ModelFolder, schema: Schema) -> EncoderModel:
    """Open a folder for a schema."""
    config = folder.settings(EncoderConfig)
    files = (folder.file(member_file(NETWORK_FILE, member)) for member in range(config.members))
    networks = list(map(open_graph, files))
    catalogue = Catalogue(schema, load_embedder(folder))
    return EncoderModel(config, catalogue, networks, config.calibration)


def load_embedder(folder: ModelFolder) -> Embedder:
    """Open the parts of a folder that embed a schema."""
    config = folder.settings(EncoderConfig)
    vocabulary = Vocabulary.load(folder, config.start_id, config.separator_id)
    return Embedder(vocabulary, open_graph(folder.file(PHRASE_ENCODER_FILE)))

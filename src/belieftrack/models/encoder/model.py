"""The `encoder` model at run time: ONNX Runtime, NumPy and a tokenizer."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from typing import Annotated

import numpy as np
from pydantic import BaseModel, Field

from belieftrack import limits
from belieftrack.beliefs import Prior, held_values
from belieftrack.dialogue import Hypothesis, Turn
from belieftrack.errors import SchemaError, quoted
from belieftrack.models.encoder.catalogue import Catalogue
from belieftrack.models.encoder.context import Context
from belieftrack.models.encoder.doubt import doubt
from belieftrack.models.encoder.embedding import Embedder
from belieftrack.models.encoder.features import OPTIONAL, Outputs, featurise
from belieftrack.models.encoder.hypotheses import representatives
from belieftrack.models.encoder.reading import Otherwise, Reading
from belieftrack.models.encoder.situation import Situation
from belieftrack.models.encoder.supposition import Supposition, supposition
from belieftrack.models.encoder.update import Calibration, apply_turn, heeds_echo
from belieftrack.models.encoder.vocabulary import Vocabulary
from belieftrack.models.folder import ModelFolder, member_file
from belieftrack.models.runtime import Graph, open_graph
from belieftrack.schema import Scalar, Schema
from belieftrack.state import State

NETWORK_FILE = "network.onnx"
SKIMMER_FILE = "skimmer.onnx"
PHRASE_ENCODER_FILE = "phrase-encoder.onnx"

_Read = Callable[[Graph, float], Reading]  # by a network, for a share of the turn


class EncoderConfig(BaseModel):
    """This kind's part of a model folder's config."""

    pretrained: str
    language: str | None = None  # the only one that it knows
    architecture: dict[str, Scalar]
    members: Annotated[int, Field(ge=1, le=limits.ENSEMBLE)] = 1
    has_skimmer: bool = False
    start_id: int
    separator_id: int
    calibration: Calibration


@dataclass(frozen=True)
class EncoderModel:
    """An exported network, or an ensemble of them, bound to a schema."""

    config: EncoderConfig
    catalogue: Catalogue
    networks: Sequence[Graph]
    skimmer: Graph | None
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
        slots, calibration = self.schema.slots, self.calibration
        beliefs = prior.beliefs.items() if calibration.echo_weight else ()
        with_echoes = any(heeds_echo(slots[name], each, calibration) for name, each in beliefs)
        return self.advance(prior, situation, self.read(prior, situation, with_echoes=with_echoes))

    def situate(self, state: State, turn: Turn) -> tuple[Prior, Situation]:
        """Read the state, and what the system did."""
        context = Context.of(state.memory).given(self.schema, turn)
        prior = Prior.of(state, self.schema, context.candidates)
        return prior, Situation(self.catalogue, turn, prior.held, context)

    def read(
        self, prior: Prior, situation: Situation, *, with_echoes: bool = True
    ) -> Iterable[Reading]:
        """Run the networks on what was heard. An ensemble's members mix as hypotheses do."""
        heard = situation.turn.heard()
        chosen = representatives(situation.view, heard)
        reader = partial(_reader, situation, supposition(prior, situation), with_echoes)
        readings = self._readings(reader, chosen)
        if len(chosen) == len(heard) or not (
            situation.view.span_rows or situation.context.candidates
        ):
            return readings
        # Each hypothesis may spell an unlisted value differently, so none can stand for another.
        kept = list(readings)
        if not any(reading.takes_unlisted() for reading in kept):
            return kept
        own, pooled = ({each.text: each.score for each in part} for part in (heard, chosen))
        others = [each for each in heard if each.text not in pooled]
        for reading in kept:
            reading.score *= own[reading.text] / pooled[reading.text]
        return chain(kept, self._readings(reader, others))

    def _readings(
        self, reader: Callable[[str], _Read], user: Sequence[Hypothesis]
    ) -> Iterator[Reading]:
        for hypothesis in user:
            read = reader(hypothesis.text)
            # An unlikely hypothesis can afford more doubt, since it moves the beliefs less.
            most = self.calibration.most_doubt / hypothesis.score
            if self.skimmer and most:
                skimmed = read(self.skimmer, hypothesis.score)
                if doubt(skimmed, most) < most:
                    yield skimmed
                    continue
            for network in self.networks:
                yield read(network, hypothesis.score / len(self.networks))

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


def _reader(
    situation: Situation, supposed: Supposition | None, with_echoes: bool, text: str
) -> _Read:
    """Featurise a hypothesis once, for any number of networks to read."""
    features = featurise(situation, text)
    wanted = len(features.spans) > 0, bool(situation.sources), with_echoes
    inputs = features.inputs | dict(zip(OPTIONAL, map(np.array, wanted), strict=True))
    again = supposed and _reader(supposed.situation, None, False, text)

    def read(network: Graph, score: float) -> Reading:
        otherwise = (
            Otherwise(supposed.values, again(network, score)) if supposed and again else None
        )
        return Reading(text, score, situation, features, Outputs(*network(inputs)), otherwise)

    return read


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
    skimmer = open_graph(folder.file(SKIMMER_FILE)) if config.has_skimmer else None
    return EncoderModel(config, catalogue, networks, skimmer, config.calibration)


def load_embedder(folder: ModelFolder) -> Embedder:
    """Open the parts of a folder that embed a schema."""
    config = folder.settings(EncoderConfig)
    vocabulary = Vocabulary.load(folder, config.start_id, config.separator_id)
    return Embedder(vocabulary, open_graph(folder.file(PHRASE_ENCODER_FILE)))

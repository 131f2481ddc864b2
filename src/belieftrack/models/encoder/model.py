"""The `encoder` model at run time: ONNX Runtime, NumPy and a tokenizer."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from pydantic import BaseModel, Field

from belieftrack import limits
from belieftrack.beliefs import Prior, held_values
from belieftrack.dialogue import Turn
from belieftrack.errors import SchemaError, quoted
from belieftrack.models.encoder.cascade import Cascade, Setting
from belieftrack.models.encoder.catalogue import Catalogue
from belieftrack.models.encoder.context import Context
from belieftrack.models.encoder.embedding import Embedder
from belieftrack.models.encoder.reading import Reading
from belieftrack.models.encoder.situation import Situation
from belieftrack.models.encoder.supposition import supposition
from belieftrack.models.encoder.update import Calibration, apply_turn, heeds_echo
from belieftrack.models.encoder.vocabulary import Vocabulary
from belieftrack.models.folder import ModelFolder, member_file
from belieftrack.models.runtime import open_graph
from belieftrack.schema import Scalar, Schema
from belieftrack.state import State

NETWORK_FILE = "network.onnx"
SKIMMER_FILE = "skimmer.onnx"
PHRASE_ENCODER_FILE = "phrase-encoder.onnx"


class EncoderConfig(BaseModel):
    """This kind's part of a model folder's config."""

    pretrained: str
    language: str | None = None  # the only one that it knows
    architecture: dict[str, Scalar]
    members: Annotated[int, Field(ge=1, le=limits.ENSEMBLE)] = 1
    most_doubt: Annotated[float, Field(ge=0, le=1)] | None = None  # None without a skimmer
    start_id: int
    separator_id: int
    calibration: Calibration


@dataclass(frozen=True)
class EncoderModel:
    """An exported network, or an ensemble of them, bound to a schema."""

    config: EncoderConfig
    catalogue: Catalogue
    cascade: Cascade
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

    def steps(self, turns: Sequence[tuple[State, Turn]]) -> list[State]:
        """The state after each turn."""
        situated = [self.situate(state, turn) for state, turn in turns]
        readings = self.cascade.read([setting for _, setting in situated])
        return [
            self.advance(prior, setting.situation, read)
            for (prior, setting), read in zip(situated, readings, strict=True)
        ]

    def situate(self, state: State, turn: Turn) -> tuple[Prior, Setting]:
        """Read the state, and what the system did."""
        schema, calibration = self.schema, self.calibration
        context = Context.of(state.memory).given(schema, turn)
        prior = Prior.of(state, schema, context.candidates)
        situation = Situation(self.catalogue, turn, prior.held, context)
        wants_echoes = any(
            heeds_echo(schema.slots[name], belief, calibration)
            for name, belief in (prior.beliefs.items() if calibration.echo_weight else ())
        )
        return prior, Setting(situation, supposition(prior, situation), wants_echoes)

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
    skimmer = None if config.most_doubt is None else open_graph(folder.file(SKIMMER_FILE))
    cascade = Cascade(list(map(open_graph, files)), skimmer, config.most_doubt or 0.0)
    catalogue = Catalogue(schema, load_embedder(folder, config))
    catalogue.embedder.recall(catalogue.phrases(), folder.checksum(PHRASE_ENCODER_FILE))
    return EncoderModel(config, catalogue, cascade, config.calibration)


def load_embedder(folder: ModelFolder, config: EncoderConfig | None = None) -> Embedder:
    """Open the parts of a folder that embed a schema."""
    config = config or folder.settings(EncoderConfig)
    vocabulary = Vocabulary.load(folder, config.start_id, config.separator_id)
    return Embedder(vocabulary, open_graph(folder.file(PHRASE_ENCODER_FILE)))

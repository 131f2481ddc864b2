"""The `nbt` model at run time: ONNX Runtime and NumPy."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated

import numpy as np
from pydantic import BaseModel, Field

from belieftrack import limits
from belieftrack.beliefs import LEAST_CHANGE, Belief, Prior, stated_values
from belieftrack.choices import Update, Utterance
from belieftrack.dialogue import Turn
from belieftrack.errors import SchemaError
from belieftrack.models import refuse_candidates
from belieftrack.models.folder import ModelFolder, member_file
from belieftrack.models.listing import values_of
from belieftrack.models.nbt.candidates import NONE, Candidate, Candidates
from belieftrack.models.nbt.lexicon import Lexicon
from belieftrack.models.nbt.rule import apply_rule
from belieftrack.models.phrases import Phrases
from belieftrack.models.runtime import Array, Graph, open_graph
from belieftrack.models.words import find_words, lower_words, normal_form
from belieftrack.schema import OTHER, Schema, Slot
from belieftrack.state import State
from belieftrack.validation import fold

NETWORK_FILE, CANDIDATES_FILE = "network.onnx", "candidates.onnx"

_LEAST_NAMED = 1e-4  # a value less likely than this goes to "<other>"


class NbtConfig(BaseModel):
    """This kind's part of a model folder's config."""

    update: Update
    utterance: Utterance
    members: Annotated[int, Field(ge=1, le=limits.ENSEMBLE)] = 1
    rule_weight: Annotated[float, Field(ge=0, le=1)] = 1.0  # lambda
    seen_values: dict[str, list[str]]
    matrix_pairs: list[tuple[str, str]]  # what the one-step matrices have rows for

    def matrix_rows(self, candidates: Candidates) -> Array:
        """Each candidate's row in those matrices, or 0 if it has none."""
        if self.matrix_pairs and len(candidates.pairs) > limits.MATRIX_VALUES:
            raise SchemaError(
                f"over the {self.update} update's limit of {limits.MATRIX_VALUES:,} values; "
                "train with --update constrained."
            )
        rows = {(fold(s), fold(v)): row for row, (s, v) in enumerate(self.matrix_pairs, start=1)}
        return np.array([rows.get((fold(s), fold(v)), 0) for s, v in candidates.pairs], np.int64)


@dataclass(frozen=True)
class _Member:
    network: Graph
    constants: Mapping[str, Array]  # the inputs that only the schema decides


@dataclass(frozen=True)
class NbtModel:
    """An exported network, or an ensemble of them, bound to a schema."""

    folder: ModelFolder
    config: NbtConfig
    candidates: Candidates
    members: Sequence[_Member]
    phrases: Phrases[Candidate]  # only for `mentions`

    @property
    def schema(self) -> Schema:
        """The schema being tracked."""
        return self.candidates.schema

    def rebound(self, schema: Schema) -> "NbtModel":
        """The same model with another schema."""
        return load(self.folder, schema)

    def steps(self, turns: Sequence[tuple[State, Turn]]) -> list[State]:
        """The state after each turn."""
        return [self._step(state, turn) for state, turn in turns]

    def _step(self, state: State, turn: Turn) -> State:
        refuse_candidates(turn)
        candidates, prior = self.candidates, Prior.of(state, self.schema)
        before = candidates.spread(prior.beliefs)
        outputs, understood = self.read(turn, before)
        if self.config.update == Update.rule:
            goals = {slot.name: _goal(slot, state) for slot in candidates.slots}
            weight = self.config.rule_weight * bool(understood)
            after, decided = apply_rule(candidates, outputs, before, goals, weight)
        else:
            after, decided = outputs + (1 - understood) * before, None
        beliefs = {
            slot.name: self._belief(slot, prior.beliefs[slot.name], before, after)
            for slot in candidates.slots
        }
        asked = outputs[len(outputs) - len(candidates.requests) :].clip(max=1).tolist()
        requests = dict(zip(candidates.requests, asked, strict=True))
        return prior.followed_by(beliefs, requests, self._mentions(turn), decided=decided)

    def read(self, turn: Turn, belief: Array) -> tuple[Array, float]:
        """The networks' outputs summed by the hypotheses' scores, and the sum of those scores."""
        outputs, understood = np.zeros_like(belief), 0.0
        gates = self.candidates.gates(turn.acts)
        for hypothesis in turn.heard():
            if words := lower_words(hypothesis.text):
                understood += hypothesis.score
                inputs = {
                    "vectors": self.candidates.lexicon.vectors(words),
                    "words": np.arange(1, len(words) + 1),
                    "gates": gates,
                    "belief": belief,
                }
                for member in self.members:
                    [output] = member.network({**inputs, **member.constants})
                    outputs += output * (hypothesis.score / len(self.members))
        return outputs, understood

    def _belief(self, slot: Slot, old: Belief, before: Array, after: Array) -> Belief:
        own = self.candidates.ranges[slot.name]
        new, is_rule = after[own], self.config.update == Update.rule
        if not is_rule and np.abs(new - before[own]).max() < LEAST_CHANGE:
            return old
        pairs = self.candidates.pairs
        named = {
            pairs[own.start + i].value: new.item(i) for i in (new >= _LEAST_NAMED).nonzero()[0]
        }
        named.pop(NONE, None)
        if slot.multiple:
            return named
        named[OTHER] = 0.0 if is_rule else float(new[:-1].sum()) - sum(named.values())
        total = max(1.0, sum(named.values()))  # the rule's scores may sum above 1
        return {value: probability / total for value, probability in named.items()}

    def _mentions(self, turn: Turn) -> dict[str, dict[str, str]]:
        mentions: dict[str, dict[str, str]] = {}
        for hypothesis in reversed(turn.heard()):
            words, bounds = find_words(text := normal_form(hypothesis.text))
            for start, end, (slot, value) in self.phrases.find(words):
                mentions.setdefault(slot, {})[value] = text[bounds[start][0] : bounds[end - 1][1]]
        return mentions


def load(folder: ModelFolder, schema: Schema) -> NbtModel:
    """Open a folder and encode the schema's candidates."""
    config = folder.settings(NbtConfig)
    candidates = Candidates(schema, config.seen_values, Lexicon.load(folder))
    layout = {"owners": candidates.owners, "roles": candidates.roles}
    layout["known"] = config.matrix_rows(candidates)
    names = {"slots": candidates.slot_vectors, "values": candidates.value_vectors}
    members = []
    for member in range(config.members):
        encode, network = (
            open_graph(folder.file(member_file(name, member)))
            for name in (CANDIDATES_FILE, NETWORK_FILE)
        )
        [encoded] = encode({**names, "roles": candidates.roles})
        members.append(_Member(network, {**layout, **names, "candidates": encoded}))
    phrases = Phrases[Candidate]()
    for slot in candidates.slots:
        for value, synonyms in values_of(slot, config.seen_values).items():
            for wording in (value, *synonyms):
                phrases.add(wording, Candidate(slot.name, value))
    return NbtModel(folder, config, candidates, members, phrases)


def _goal(slot: Slot, state: State) -> list[str]:
    resolved = filter(None, map(slot.resolve, stated_values(state, slot.name)))
    return list(resolved)[: None if slot.multiple else 1]

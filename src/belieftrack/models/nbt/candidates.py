"""A schema as the list of slot-value pairs that the network decides on, one by one."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from belieftrack.beliefs import Belief
from belieftrack.dialogue import Act
from belieftrack.models.listing import SeenValues, values_of
from belieftrack.models.nbt.lexicon import Lexicon
from belieftrack.models.runtime import Array
from belieftrack.models.words import lower_words
from belieftrack.schema import DONTCARE, OTHER, Schema, Slot
from belieftrack.validation import fold

NONE = ""  # the candidate for "not given"
SINGLE, UNSET, LISTED, REQUESTED = range(4)  # a candidate's role

# The words whose vectors stand for dontcare, true and false.
_WORDLESS = {
    "en": ("dont care", "yes", "no"),
    "de": ("es ist egal", "ja", "nein"),
    "it": ("non importa", "sì", "no"),
}


class Candidate(NamedTuple):
    """A slot and a value, or a requestable item as the value of no slot."""

    slot: str
    value: str


def schema_words(schema: Schema, seen: SeenValues) -> list[str]:
    """Every word that `Candidates` will want a vector of."""
    phrases = [*schema.slots, *schema.requests, *_WORDLESS.get(schema.language, _WORDLESS["en"])]
    for slot in schema.slots.values():
        phrases += [word for v, others in values_of(slot, seen).items() for word in (v, *others)]
    return sorted({word for phrase in phrases for word in lower_words(phrase)})


class Candidates:
    """The pairs, sorted so that the schema's order cannot change a result, with their vectors."""

    def __init__(self, schema: Schema, seen: SeenValues, lexicon: Lexicon) -> None:
        self.schema = schema
        self.lexicon = lexicon = lexicon.knowing(schema_words(schema, seen))
        self.slots = [schema.slots[name] for name in sorted(schema.slots)]
        self.pairs: list[Candidate] = []
        self.ranges: dict[str, slice] = {}
        vectors, owners, roles = [], [], []
        for row, slot in enumerate(self.slots):
            values = values_of(slot, seen)
            listed = [DONTCARE, *sorted(values), *[NONE] * (not slot.multiple)]
            self.ranges[slot.name] = slice(len(self.pairs), len(self.pairs) + len(listed))
            self.pairs += [Candidate(slot.name, value) for value in listed]
            vectors += [self._value_vector(slot, value, values.get(value, ())) for value in listed]
            owners += [row] * len(listed)
            roles += [LISTED if slot.multiple else SINGLE if v else UNSET for v in listed]
        self.requests = sorted(schema.requests)
        self.pairs += [Candidate("", name) for name in self.requests]
        self._columns = {(slot, fold(v)): i for i, (slot, v) in enumerate(self.pairs)}
        self.owners = np.array(owners + [len(self.slots)] * len(self.requests), dtype=np.int64)
        self.roles = np.array(roles + [REQUESTED] * len(self.requests), dtype=np.int64)
        self.value_vectors = np.array(vectors + list(map(lexicon.phrase, self.requests)))
        names = [*(slot.name for slot in self.slots), ""]
        self._slot_vectors = np.array(list(map(lexicon.phrase, names)))
        self.slot_vectors = self._slot_vectors[self.owners]

    def column(self, slot: str, value: str) -> int | None:
        """Where a pair is, if it is a candidate."""
        column = self._columns.get((slot, value))
        return self._columns.get((slot, fold(value))) if column is None else column

    def gates(self, acts: Sequence[Act]) -> Array:
        """Context modelling: how like each candidate the system's requests and confirmations are.

        The columns are c_s . t_q and (c_s . t_s)(c_v . t_v). An offer counts as a confirmation.
        """
        gates = np.zeros((len(self.pairs), 2), dtype=np.float32)
        for act in acts:
            slot = self.schema.find_slot(act.slot)
            if not slot or act.act not in ("request", "confirm", "offer"):
                continue
            own = self.slot_vectors[self.ranges[slot.name].start]
            like_slot = (self._slot_vectors * own).sum(axis=1)[self.owners]
            if not act.value.strip():
                gates[:, 0] += like_slot * (act.act == "request")
            elif (column := self.column(slot.name, slot.resolve(act.value) or OTHER)) is not None:
                like_value = np.einsum("ij,j->i", self.value_vectors, self.value_vectors[column])
                gates[:, 1] += like_slot * like_value
        return gates

    def spread(self, beliefs: Mapping[str, Belief]) -> Array:
        """A probability for each candidate. "<other>" is even over the values omitted."""
        spread = np.zeros(len(self.pairs), dtype=np.float32)
        for slot in self.slots:
            belief, own = beliefs.get(slot.name, {}), spread[self.ranges[slot.name]]
            for value, probability in belief.items():
                if (column := self.column(slot.name, value)) is not None:
                    spread[column] = probability
            if not slot.multiple:
                omitted = own[:-1] == 0
                own[:-1][omitted] = belief.get(OTHER, 0.0) / max(1, omitted.sum())
                own[-1] = max(0, 1 - own.sum())
        return spread

    def _value_vector(self, slot: Slot, value: str, synonyms: Sequence[str]) -> Array:
        dontcare, yes, no = _WORDLESS.get(self.schema.language, _WORDLESS["en"])
        words = {DONTCARE: dontcare} | (
            {"true": yes, "false": no} if slot.type == "boolean" else {}
        )
        return self.lexicon.phrase(words.get(value, value), *sorted(synonyms))

"""A schema prepared for the network: everything that can be computed before the first turn."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from belieftrack.errors import SchemaError, quoted
from belieftrack.models.encoder.passage import WINDOW
from belieftrack.models.encoder.vocabulary import Vocabulary
from belieftrack.models.matching import Matcher
from belieftrack.models.phrases import Phrases
from belieftrack.models.runtime import Array, Graph
from belieftrack.schema import Schema, Slot


class Catalogue:
    """The schema's queries (its slots, then its requestable items) and listed values.

    Both are sorted, so that their order in the schema cannot change a result.
    """

    def __init__(self, schema: Schema, vocabulary: Vocabulary, phrase_encoder: Graph) -> None:
        self.schema = schema
        self.slots = [schema.slots[name] for name in sorted(schema.slots)]
        self.requests = sorted(schema.requests)
        for slot in self.slots:
            _check_supported(slot)
        self.slot_rows = {slot.name: row for row, slot in enumerate(self.slots)}
        self.open_rows = [row for row, slot in enumerate(self.slots) if slot.is_open]
        self.request_rows = {name: len(self.slots) + i for i, name in enumerate(self.requests)}

        self.values = [(row, v) for row, slot in enumerate(self.slots) for v in sorted(slot.values)]
        self.value_columns = {value: column for column, value in enumerate(self.values)}
        self.owners = np.array([row for row, _ in self.values], dtype=np.int64)
        self.columns = columns_by_slot(self.owners, len(self.slots))
        wordings = [_wordings(self.slots[row], value) for row, value in self.values]
        names = [[slot.own_name] for slot in self.slots] + [[name] for name in self.requests]
        self.matcher = Matcher(names + wordings)
        self._phrases = Phrases[int]()
        for column, each in enumerate(wordings):
            for wording in each:
                self._phrases.add(wording, column)

        descriptions = [(slot.name, slot.description) for slot in self.slots]
        descriptions += [(name, schema.requests[name]) for name in self.requests]
        queries = [[": ".join(filter(None, (_spoken(name), text)))] for name, text in descriptions]
        vectors = _embed(queries + wordings, vocabulary, phrase_encoder)
        self.query_vectors, self.value_vectors = vectors[: len(queries)], vectors[len(queries) :]

    def values_named(self, words: Sequence[str]) -> frozenset[int]:
        """The columns of the listed values that are spelt out in these words."""
        return frozenset(column for *_, column in self._phrases.find(words))


def columns_by_slot(owners: Array, slot_count: int) -> list[Array]:
    """Each slot's candidates, given each candidate's slot."""
    ends = np.bincount(owners, minlength=slot_count).cumsum()
    return np.split(owners.argsort(kind="stable"), ends[:-1])


def _check_supported(slot: Slot) -> None:
    if slot.is_open and slot.type != "text":
        raise SchemaError(
            f"slots > {quoted(slot.name)}: a slot of type {slot.type} needs listed 'values'; "
            "list them, or remove the type to get the user's own words."
        )


def _spoken(name: str) -> str:
    return name.replace("_", " ").replace(".", " ")


def _wordings(slot: Slot, value: str) -> list[str]:
    # Nobody says "true": they say "gluten free", or "not gluten free".
    name = _spoken(slot.own_name)
    said = {"true": name, "false": f"not {name}"}[value] if slot.type == "boolean" else value
    return [said, *sorted(slot.values[value])]


def _embed(phrases: Sequence[Sequence[str]], vocabulary: Vocabulary, encoder: Graph) -> Array:
    """The mean of each phrase's wordings under the frozen encoder, at unit length."""
    users = defaultdict(list)
    for row, wordings in enumerate(phrases):
        for wording in wordings:
            users[wording].append(row)
    vectors = np.zeros((len(phrases), vocabulary.width), dtype=np.float32)
    for wording, rows in users.items():
        ids = vocabulary.tokenizer.encode(wording, add_special_tokens=False).ids[: WINDOW - 2]
        tokens = vocabulary.vectors([vocabulary.start_id, *ids, vocabulary.separator_id])
        vectors[rows] += encoder({"tokens": tokens})[0]
    vectors /= np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-8)
    return vectors

"""Gathering what to train on: a schema, training dialogues and validation dialogues."""

import hashlib
import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random

from belieftrack.corpora import find_corpus, load_dialogues
from belieftrack.dialogue import Dialogue, DialogueSource, as_dialogues
from belieftrack.errors import DialogueError, SchemaError
from belieftrack.labels import resolve_labels
from belieftrack.schema import Schema

Data = str | os.PathLike[str] | DialogueSource

_NAMED = str, os.PathLike
_VALIDATION_SHARE = 0.15
_MOST_VALIDATION_DIALOGUES = 500


@dataclass(frozen=True)
class TrainingData:
    """Dialogues whose labels are known to fit the schema."""

    schema: Schema
    training: list[Dialogue]
    validation: list[Dialogue]

    def digest(self) -> str:
        """Changes whenever the schema or any turn does."""
        digest = hashlib.sha256(repr(self.schema).encode())
        for part in (self.training, self.validation):
            digest.update(repr([dialogue.turns for dialogue in part]).encode())
        return digest.hexdigest()


def gather(
    sources: Sequence[Data], validation: Sequence[Data], schema: Schema | None, seed: int
) -> TrainingData:
    """Pool the sources.

    Unless `validation` is given, a whole corpus brings its own dev split, and a share of the
    other dialogues is set aside.
    """
    schema = schema or _corpus_schema(sources)
    training, others, held_out = [], [], _read(validation, schema)
    for source in sources:
        found = find_corpus(source) if isinstance(source, _NAMED) else None
        if found and found[1] is None:
            training += _usable(found[0].dialogues("train"), schema)
            held_out += [] if validation else _usable(found[0].dialogues("dev"), schema)
        else:
            others.append(source)
    unsplit = _read(others, schema)
    if not validation and unsplit:
        Random(seed).shuffle(unsplit)
        count = min(max(1, round(len(unsplit) * _VALIDATION_SHARE)), _MOST_VALIDATION_DIALOGUES)
        held_out, unsplit = held_out + unsplit[:count], unsplit[count:]
    training += unsplit
    if not training or not held_out:
        raise DialogueError(
            "training needs at least two dialogues in which the user says something, one to "
            "learn from and one to validate on; add more."
        )
    return TrainingData(schema, training, held_out)


def _read(sources: Iterable[Data], schema: Schema) -> list[Dialogue]:
    parts = (load_dialogues(s, split="dev") if isinstance(s, _NAMED) else [s] for s in sources)
    return _usable(as_dialogues(dialogue for part in parts for dialogue in part), schema)


def _usable(dialogues: Iterable[Dialogue], schema: Schema) -> list[Dialogue]:
    resolved = (resolve_labels(dialogue, schema) for dialogue in dialogues)
    return [dialogue for dialogue in resolved if any(turn.heard() for turn in dialogue.turns)]


def _corpus_schema(sources: Sequence[Data]) -> Schema:
    found = (find_corpus(source) for source in sources if isinstance(source, _NAMED))
    corpora = {each[0].name: each[0] for each in found if each}
    if len(corpora) != 1:
        reason = "these corpora have different schemas" if corpora else "there is no schema"
        raise SchemaError(f"{reason}; pass one that covers all the dialogues with --schema.")
    return next(iter(corpora.values())).schema()

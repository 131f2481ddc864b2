"""Gathering what to train on: a schema, training dialogues and validation dialogues."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from random import Random

from belieftrack.corpora import Corpus
from belieftrack.dialogue import Dialogue, DialogueSource, as_dialogues
from belieftrack.errors import DialogueError, SchemaError
from belieftrack.labels import resolve_labels
from belieftrack.schema import Schema
from belieftrack.sources import Source, load_dialogues

Data = str | os.PathLike[str] | DialogueSource

MANY_TURNS = 8_000  # enough to learn a domain from, with no care for what a model knew before

_NAMED = str, os.PathLike
_VALIDATION_SHARE = 0.15
_MOST_VALIDATION_DIALOGUES = 500


@dataclass(frozen=True)
class TrainingData:
    """Dialogues whose labels are known to fit the schema, and any from other domains."""

    schema: Schema
    training: list[Dialogue]
    validation: list[Dialogue]
    out_of_domain: Sequence[TrainingData] = ()

    def digest(self) -> str:
        """Changes whenever a schema or any turn does."""
        digest = hashlib.sha256()
        for domain in (self, *self.out_of_domain):
            digest.update(repr(domain.schema).encode())
            for part in (domain.training, domain.validation):
                digest.update(repr([dialogue.turns for dialogue in part]).encode())
        return digest.hexdigest()


@dataclass
class _Pool:
    """The dialogues of one schema."""

    schema: Schema
    training: list[Dialogue] = field(default_factory=list)
    validation: list[Dialogue] = field(default_factory=list)
    unsplit: list[Dialogue] = field(default_factory=list)

    def add(self, source: Source, *, needs_validation: bool) -> None:
        if source.split or not isinstance(source.place, Corpus):
            self.unsplit += self.usable(source.dialogues(labelled=True))
            return
        training = self._split_of(source, "train")
        dev = self._split_of(source, "dev") if needs_validation else []
        if needs_validation and not (dev and training):  # some of SGD's services lack a split
            self.unsplit += training + dev
            return
        kept = source.place.validation_size or len(dev)
        self.training += training + dev[:-kept]
        self.validation += dev[-kept:]

    def _split_of(self, corpus: Source, split: str) -> list[Dialogue]:
        part = replace(corpus, split=split)
        return [] if part.lacks_domain() else self.usable(part.dialogues())

    def usable(self, dialogues: Iterable[DialogueSource]) -> list[Dialogue]:
        resolved = (resolve_labels(dialogue, self.schema) for dialogue in as_dialogues(dialogues))
        return [dialogue for dialogue in resolved if any(turn.heard() for turn in dialogue.turns)]

    def split(self, seed: int, validation: list[Dialogue]) -> TrainingData:
        unsplit, count = list(self.unsplit), 0
        if unsplit and not validation:
            Random(seed).shuffle(unsplit)
            count = min(max(1, round(len(unsplit) * _VALIDATION_SHARE)), _MOST_VALIDATION_DIALOGUES)
        training = self.training + unsplit[count:]
        held_out = validation + self.validation + unsplit[:count]
        if not training or not held_out:
            raise DialogueError(
                "training needs at least two dialogues in which the user says something, one to "
                "learn from and one to validate on; add more."
            )
        return TrainingData(self.schema, training, held_out)


def gather(
    data: Sequence[Data],
    validation: Sequence[Data],
    schema: Schema | None,
    seed: int,
    fallback: Schema | None = None,
) -> TrainingData:
    """Pool the data. What comes with a schema that the first one does not cover is kept apart.

    The first schema is `schema`, else the one that comes with the data, else `fallback`. Unless
    `validation` is given, a whole corpus brings its own dev split, and a share of the other
    dialogues is set aside.
    """
    sources = [Source.parse(each) for each in data if isinstance(each, _NAMED)]
    schemas = [source.schema() for source in sources]
    schema = schema or next(filter(None, schemas), fallback)
    if schema is None:
        raise SchemaError("there is no schema; pass one that covers the dialogues with --schema.")
    main = _Pool(schema)
    pools = [main]
    for source, own in zip(sources, schemas, strict=True):
        pool = next((pool for pool in pools if own is None or pool.schema.covers(own)), None)
        if own and pool is None:
            pools.append(pool := _Pool(own))
        assert pool is not None
        pool.add(source, needs_validation=pool is not main or not validation)
    main.unsplit += main.usable(each for each in data if not isinstance(each, _NAMED))
    if pools[1:] and not (main.training or main.unsplit):
        missing = next(name for name in pools[1].schema.slots if not schema.find_slot(name))
        raise SchemaError(f"the data has the slot {missing!r} and the schema does not; add it.")

    parts = (load_dialogues(v, split="dev") if isinstance(v, _NAMED) else [v] for v in validation)
    held_out = main.usable(dialogue for part in parts for dialogue in part)
    others = [pool.split(seed, []) for pool in pools[1:]]
    return replace(main.split(seed, held_out), out_of_domain=others)

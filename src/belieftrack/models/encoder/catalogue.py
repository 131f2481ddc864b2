"""A schema prepared for the network: everything that can be computed before the first turn."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from belieftrack.models.encoder.candidates import Candidates
from belieftrack.models.encoder.embedding import Embedder
from belieftrack.models.encoder.shortlist import Shortlist
from belieftrack.models.encoder.vocabulary import unit
from belieftrack.models.matching import Matcher
from belieftrack.models.phrases import Phrases
from belieftrack.models.runtime import Array
from belieftrack.schema import Schema, Slot
from belieftrack.validation import fold

# So many values are read in every turn, the shortest lists first. Of longer lists, only the
# values that resemble the turn's words are.
_MOST_READ = 256
_VIEWS_KEPT = 64


class Vectors(NamedTuple):
    """The network's inputs that no turn changes."""

    queries: Array  # [queries, 2, width]: the meaning of each, and of its domain
    query_words: Array  # [queries, 3, width]: its name, its description and its domain's
    values: Array  # [values, width]
    value_words: Array  # [values, width]


class Catalogue:
    """The schema's queries (its slots, then its requestable items) and listed values.

    Both are sorted, so that their order in the schema cannot change a result.
    """

    def __init__(self, schema: Schema, embedder: Embedder) -> None:
        self.schema, self.embedder = schema, embedder
        self.slots = [schema.slots[name] for name in sorted(schema.slots)]
        self.requests = sorted(schema.requests)
        self.slot_rows = {slot.name: row for row, slot in enumerate(self.slots)}
        self.request_rows = {name: len(self.slots) + i for i, name in enumerate(self.requests)}
        self.names = [*self.slot_rows, *self.requests]
        self.domains = [s.domain for s in self.slots] + list(map(schema.domain_of, self.requests))
        self.span_rows = [i for i, slot in enumerate(self.slots) if slot.is_open or slot.is_parsed]

        self._shortlisted = _too_long(self.slots)
        self.values = [
            (row, value)
            for row, slot in enumerate(self.slots)
            if row not in self._shortlisted
            for value in sorted(slot.values)
        ]
        self.candidates = Candidates().plus(self.values)
        self._view = lru_cache(_VIEWS_KEPT)(lambda names: Catalogue(schema.within(names), embedder))

    def prepare(self) -> None:
        """Do now what would otherwise slow the first turn. Training does it as needed."""
        _ = self.vectors, self.matcher, self.values_named([]), self.shortlist([])

    def within(self, domains: Iterable[str]) -> Catalogue:
        """The part for the named domains, or the whole if none of them is the schema's."""
        wanted = set(map(fold, domains))
        known = tuple(name for name in self.schema.domains if wanted and fold(name) in wanted)
        return self._view(known) if 0 < len(known) < len(self.schema.domains) else self

    def wordings(self, row: int, value: str) -> list[str]:
        """The ways to say a value."""
        slot = self.slots[row]
        if slot.type == "boolean":  # nobody says "true": they say "gluten free", or "not ..."
            said = "not " * (value == "false") + _spoken(slot.own_name)
        else:
            said = _spoken(value)
        return [said, *sorted(slot.values.get(value, ()))]

    def values_named(self, words: Sequence[str]) -> list[tuple[int, str]]:
        """The listed values that are spelt out in these words, in order."""
        return [value for *_, value in self._value_phrases.find(words)]

    def domains_named(self, words: Sequence[str]) -> list[str]:
        """The domains whose names are among these words."""
        return sorted({domain for *_, domain in self._domain_phrases.find(words)})

    def shortlist(self, words: Sequence[str]) -> list[tuple[int, str]]:
        """The values of long lists that are worth reading for these words."""
        return self._shortlist(words) if self._shortlisted else []

    @cached_property
    def matcher(self) -> Matcher:
        """Finds the queries' names, then the values."""
        names = [[self._own_name(row)] for row in range(len(self.names))]
        return Matcher(
            names + [self.wordings(*value) for value in self.values], self.schema.language
        )

    def phrases(self) -> list[str]:
        """Every phrase whose meaning `vectors` needs."""
        titles = (title for row in range(len(self.names)) for title in self._titles(row))
        return sorted({*titles, *(each for value in self.values for each in self.wordings(*value))})

    @cached_property
    def vectors(self) -> Vectors:
        """The embeddings of the queries and values."""
        meaning, words = self.embedder.meaning, self.embedder.words
        queries, query_words = [], []
        for row, domain in enumerate(self.domains):
            own, about = self._own_name(row), self._description(row)
            queries.append(list(map(meaning, self._titles(row))))
            query_words.append([words(own), words(about or own), words(_domain_name(domain))])
        wordings = [self.wordings(*value) for value in self.values]
        shape = len(wordings), self.embedder.vocabulary.width
        values, value_words = (
            unit(np.array([sum(map(embed, each)) for each in wordings], np.float32).reshape(shape))
            for embed in (meaning, words)
        )
        return Vectors(np.array(queries), np.array(query_words), values, value_words)

    def _titles(self, row: int) -> tuple[str, str]:
        """A query's name with its description, and its domain's."""
        domain = _domain_name(self.domains[row])
        own = _titled(f"{domain} {self._own_name(row)}".strip(), self._description(row))
        return own, _titled(domain, self.schema.domains.get(self.domains[row], ""))

    def _description(self, row: int) -> str:
        is_slot = row < len(self.slots)
        return self.slots[row].description if is_slot else self.schema.requests[self.names[row]]

    def _own_name(self, row: int) -> str:
        domain = self.domains[row]
        return _spoken(self.names[row][len(domain) + 1 if domain else 0 :])

    def _all_wordings(self, rows: Iterable[int]) -> Iterator[tuple[int, str, str]]:
        for row in rows:
            for value in sorted(self.slots[row].values):
                yield from ((row, value, wording) for wording in self.wordings(row, value))

    @cached_property
    def _shortlist(self) -> Shortlist:
        return Shortlist(list(self._all_wordings(sorted(self._shortlisted))))

    @cached_property
    def _value_phrases(self) -> Phrases[tuple[int, str]]:
        phrases = Phrases[tuple[int, str]]()
        for row, value, wording in self._all_wordings(range(len(self.slots))):
            phrases.add(wording, (row, value))
        return phrases

    @cached_property
    def _domain_phrases(self) -> Phrases[str]:
        phrases = Phrases[str]()
        for domain in self.schema.domains:
            singular = _domain_name(domain).removesuffix("s")
            for name in (singular, f"{singular}s"):
                phrases.add(name, domain)
        return phrases


def _too_long(slots: Sequence[Slot]) -> set[int]:
    rows = sorted(range(len(slots)), key=lambda row: len(slots[row].values))
    totals = np.cumsum([len(slots[row].values) for row in rows]).tolist()
    # A short list is cheap, and its values are often implied rather than said.
    pairs = zip(rows, totals, strict=True)
    return {row for row, total in pairs if total > _MOST_READ and len(slots[row].values) > 12}


def _spoken(name: str) -> str:
    return re.sub(r"_|(?<=[a-z])(?=[A-Z][a-z])", " ", name)


def _domain_name(domain: str) -> str:
    return _spoken(domain).rstrip(" 0123456789")


def _titled(name: str, description: str) -> str:
    return ": ".join(filter(None, (name, description)))

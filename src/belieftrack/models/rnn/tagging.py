"""Delexicalisation: finding a schema's values and slot names in a text, by exact match."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from belieftrack.models.listing import SeenValues, values_of
from belieftrack.models.phrases import Phrases
from belieftrack.models.words import words_of
from belieftrack.schema import DONTCARE, Schema
from belieftrack.validation import fold

REQUESTS = "<requests>"  # the track whose values are the requestable items

_LEAST_NAME_LETTERS = 4  # a shorter word of a slot's name, such as "of", does not stand for it


@dataclass(frozen=True)
class Track:
    """What one recurrence follows: a slot, or all the requests."""

    name: str
    values: Mapping[str, Sequence[str]]  # with their wordings
    names: Sequence[str] = ()
    is_goal: bool = False
    is_list: bool = True  # its values are independent
    is_open: bool = False
    always: Sequence[str] = ()  # values that are considered even where no word names them

    def spelled(self, value: str) -> str:
        """An open slot's value in the spelling that training gave it."""
        return self._spellings.get(fold(value), value) if self.is_open else value

    @cached_property
    def _spellings(self) -> dict[str, str]:
        return {fold(value): value for value in self.values}


class Tag(NamedTuple):
    """A run of words that is one of a track's values, or its name if `value` is empty."""

    start: int
    end: int
    value: str


def tracks_of(schema: Schema, seen: SeenValues, unspoken: SeenValues) -> list[Track]:
    """The schema's tracks, sorted so that its order cannot change a result."""

    def always(name: str, values: Mapping[str, object]) -> list[str]:
        return [value for value in unspoken.get(name, ()) if value in values]

    tracks = []
    for name, slot in sorted(schema.slots.items()):
        is_boolean = slot.type == "boolean"
        values = {
            value: synonyms if is_boolean else [value, *synonyms]
            for value, synonyms in values_of(slot, seen).items()
        }
        parts = [word for word in words_of(slot.own_name) if len(word) >= _LEAST_NAME_LETTERS]
        wordless = [DONTCARE, *(sorted(values) if is_boolean else always(name, values))]
        details = slot.goal, slot.multiple, slot.is_open, wordless
        tracks.append(Track(name, values, [slot.own_name, *parts], *details))
    if schema.requests:
        items = {
            name: [name.removeprefix(f"{schema.domain_of(name)}.")] for name in schema.requests
        }
        tracks.append(Track(REQUESTS, items, always=always(REQUESTS, items)))
    return tracks


class Tagger:
    """Finds the values and names of all tracks."""

    def __init__(self, tracks: Sequence[Track]) -> None:
        self._values = Phrases[tuple[int, str]]()
        self._names = Phrases[tuple[int, str]]()
        for row, track in enumerate(tracks):
            # "Price" is both a request and part of a slot's name, and must hide no value.
            phrases = self._names if track.name == REQUESTS else self._values
            for value in sorted(track.values):
                for wording in track.values[value]:
                    phrases.add(wording, (row, value))
            for name in track.names:
                self._names.add(name, (row, ""))

    def __call__(self, words: Sequence[str]) -> dict[int, list[Tag]]:
        """The tags of each track that has any, in order and not overlapping."""
        tags: dict[int, list[Tag]] = defaultdict(list)
        taken: set[tuple[int, int]] = set()
        for phrases in (self._values, self._names):
            for start, end, (row, value) in phrases.find(words):
                places = [(row, place) for place in range(start, end)]
                if taken.isdisjoint(places):
                    taken.update(places)
                    tags[row].append(Tag(start, end, value))
        return {row: sorted(found) for row, found in tags.items()}

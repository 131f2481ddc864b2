"""From gold states to targets. Users label states; the operations are worked out here."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from belieftrack.models.encoder.features import CLEAR, KEEP, SET_DONTCARE, Features
from belieftrack.models.encoder.lessons import Lesson
from belieftrack.models.encoder.situation import Situation
from belieftrack.models.runtime import Array
from belieftrack.models.words import words_of
from belieftrack.schema import DONTCARE, Slot

# A logit's mark. Zero, which is also what pads a batch, means that it takes no part.
WRONG, RIGHT = 1, 2

_LONGEST_PARSED = 7  # in words


class Targets:
    """Marks the logits that would lead from the state before a turn to the state after it."""

    def __init__(self, lesson: Lesson, situation: Situation, features: Features) -> None:
        self._lesson, self._situation, self._features = lesson, situation, features
        queries, candidates, spans, sources = (
            len(features.inputs[name]) for name in ("queries", "owners", "span_tokens", "sources")
        )
        shapes = {
            "operations": (queries, 3),
            "candidates": (queries, candidates),
            "spans": (queries, spans),
            "copies": (queries, sources),
            "namings": (queries, 1 + spans),
            "added_candidates": (candidates,),
            "added_spans": (queries, spans),
            "removals": (candidates,),
            "requests": (queries,),
        }
        self.marks = {name: np.zeros(shape, dtype=np.int8) for name, shape in shapes.items()}
        self.unexplained: list[Slot] = []  # their new values are nowhere in the dialogue
        view = situation.view
        for row, slot in enumerate(view.slots):
            self._mark_slot(row, slot)
        if (requests := lesson.turn.requests) is not None:
            for name, row in view.request_rows.items():
                self.marks["requests"][row] = _mark(name in requests)
        if lesson.hidden_acts and lesson.turn.system and len(features.spans):
            self._mark_namings()

    def _mark_slot(self, row: int, slot: Slot) -> None:
        lesson, features, marks = self._lesson, self._features, self.marks

        def key(value: str) -> str:
            return " ".join(words_of(value)) if slot.is_open and not slot.is_parsed else value

        held, gold = lesson.before.get(slot.name, ()), lesson.after.get(slot.name, ())
        before, after = set(map(key, held)), set(map(key, gold))
        spellings = (lesson.turn.spellings or {}).get(slot.name, ()) if gold else ()
        right = after if slot.multiple else after | set(map(key, spellings))
        columns, listed = features.candidates.of(row)
        own = dict(zip(columns.tolist(), map(key, listed), strict=True))
        lent = (self._situation.lent(slot, source) for source in self._situation.sources)
        copies = {i: key(value) for i, value in enumerate(lent) if value}
        has_spans = slot.is_open or slot.is_parsed
        said = {
            key(value): self._spans_of(slot, value, spellings, is_new=value not in held)
            for value in gold
            if has_spans and value != DONTCARE
        }
        reachable = {DONTCARE, *own.values(), *copies.values(), *(v for v in said if said[v])}
        if after - before - reachable and (slot.multiple or not right & reachable - {DONTCARE}):
            self.unexplained.append(slot)
            return

        operations, is_same = marks["operations"][row], before == after
        operations[KEEP] = _mark(is_same)
        operations[SET_DONTCARE] = _mark(DONTCARE in after)
        operations[CLEAR] = _mark(bool(before) and not after)
        spans = marks["added_spans" if slot.multiple else "spans"][row]
        spans[: len(features.spans)] = WRONG * has_spans
        if slot.multiple:
            if DONTCARE not in after and (after or DONTCARE not in before):
                operations[KEEP] = RIGHT  # adding and removing values does the rest
            staying = before & after
            _mark_all(marks["added_candidates"], _without(own, staying), after)
            _mark_all(
                marks["removals"], {i: v for i, v in own.items() if v in before}, before - after
            )
            for value, found in said.items():
                spans[found] = 0 if value in staying else RIGHT
            return
        # Where the user repeats the value a slot has, both keeping and taking it are right. Not so
        # where only the system does: that would teach the network to take whatever it names.
        repeated = [i for i, value in own.items() if value in right]
        is_taken = not is_same or (repeated and features.user_says(repeated))
        _mark_all(marks["candidates"][row], own, right if is_taken else set())
        _mark_all(marks["copies"][row], _without(copies, right) if is_same else copies, right)
        user_start = features.passage.first_user_word
        for index in (index for found in said.values() for index in found):
            spans[index] = _mark(not is_same or features.spans[index, 0] >= user_start)

    def _spans_of(
        self, slot: Slot, value: str, spellings: Sequence[str], *, is_new: bool
    ) -> list[int]:
        """The spans that spell the value, else the shortest that mean it."""
        found = self._spelling([value, *spellings])
        if not slot.is_parsed:
            return found
        passage, spans = self._features.passage, self._features.spans

        def means_it(index: int) -> bool:
            return self._situation.value(slot, passage.quote(*spans[index])) == value

        if found or not is_new:
            return found
        sizes = spans[:, 1] - spans[:, 0]
        for size in range(_LONGEST_PARSED):
            if found := list(filter(means_it, np.flatnonzero(sizes == size).tolist())):
                firsts, lasts = spans[found].T
                around = (spans[:, :1] <= firsts) & (spans[:, 1:] >= lasts)
                wider = np.flatnonzero(around.any(axis=1) & (sizes <= size + 2)).tolist()
                return list(filter(means_it, wider))
        return []

    def _spelling(self, texts: Iterable[str]) -> list[int]:
        words, spans = self._features.passage.words, self._features.spans
        found = []
        for wanted in filter(None, map(words_of, set(texts))):
            for first in (i for i, word in enumerate(words) if word == wanted[0]):
                if words[first : first + len(wanted)] == wanted:
                    is_it = (spans[:, 0] == first) & (spans[:, 1] == first + len(wanted) - 1)
                    found += np.flatnonzero(is_it).tolist()
        return found

    def _mark_namings(self) -> None:
        """Teach the network to find in the system's words what its acts would have told."""
        view, features = self._situation.view, self._features
        is_system = features.spans[:, 0] < features.passage.first_user_word
        for name, row in (view.request_rows | view.slot_rows).items():
            if row < len(view.slots) and not view.slots[row].is_open:
                continue
            values = [
                act.value for act in self._lesson.hidden_acts if act.slot == name and act.value
            ]
            found = [index for index in self._spelling(values) if is_system[index]]
            if found or not values:
                marks = self.marks["namings"][row]
                marks[0], marks[1:] = _mark(not values), WRONG * is_system
                marks[1:][found] = RIGHT


class EchoTargets:
    """Marks the listed value, or the lack of one, that each slot had when the system spoke.

    Training adds each one's base rate to its logit. What the network has left to learn is a
    likelihood ratio, which suits any prior.
    """

    def __init__(self, lessons: Sequence[Lesson]) -> None:
        spoken = [lesson for lesson in lessons if lesson.turn.system]
        self._turns = len(spoken)
        self._counts = Counter((n, held[0]) for e in spoken for n, held in e.before.items() if held)
        self._given = Counter(name for name, value in self._counts.elements() if value != DONTCARE)

    def __call__(
        self, lesson: Lesson, situation: Situation, features: Features
    ) -> dict[str, Array]:
        slots = situation.view.slots
        marks = np.zeros((len(situation.view.names), 1 + len(features.inputs["owners"])), np.int8)
        log_rates = np.zeros(marks.shape, dtype=np.float32)
        for column, (row, value) in enumerate(situation.view.values, start=1):
            name = slots[row].name
            if lesson.turn.system and not slots[row].multiple:
                is_held = value in lesson.before.get(name, ())
                marks[row, column] = _mark(is_held)
                marks[row, 0] = WRONG if is_held else marks[row, 0] or RIGHT
                log_rates[row, column] = math.log1p(self._counts[name, value])
                log_rates[row, 0] = math.log1p(self._turns - self._given[name])
        return {"echoes": marks, "log_base_rates": log_rates}


def _mark(is_right: bool) -> int:
    return RIGHT if is_right else WRONG


def _mark_all(marks: Array, values: Mapping[int, str], right: set[str]) -> None:
    marks[list(values)] = [_mark(value in right) for value in values.values()]


def _without(values: Mapping[int, str], left_out: set[str]) -> dict[int, str]:
    return {index: value for index, value in values.items() if value not in left_out}

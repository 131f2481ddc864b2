"""One hypothesis of one turn as the network's input. Training and tracking both use this."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from belieftrack import limits
from belieftrack.beliefs import Held
from belieftrack.dialogue import KNOWN_ACTS, Act, Turn
from belieftrack.models.encoder.catalogue import Catalogue, columns_by_slot
from belieftrack.models.encoder.passage import Passage, lay_out
from belieftrack.models.encoder.vocabulary import Vocabulary
from belieftrack.models.matching import (
    CLEAR_MATCH,
    FUZZY,
    MATCH_FEATURES,
    Matcher,
    compared,
)
from belieftrack.models.runtime import Array
from belieftrack.schema import DONTCARE
from belieftrack.validation import fold

# What is known of a query before the user speaks. The first four are the system's acts on it.
Status = IntEnum(
    "Status",
    "REQUEST CONFIRM OFFER INFORM NAMED_VALUE NAMED_HELD_VALUE HAS_VALUE IS_DONTCARE "
    "IS_REQUESTABLE IS_OPEN IS_MULTIPLE IS_BOOLEAN",
    start=0,
)
# What is known of a candidate value. HELD is set only in lists, where a value can be removed.
Flag = IntEnum("Flag", "CONFIRM OFFER INFORM NAMED_FIRST NAMED_LAST HELD", start=0)

# The columns of the network's `operations` output.
KEEP, SET_DONTCARE, CLEAR = range(3)

_LONGEST_SPAN = 16  # in words


class Outputs(NamedTuple):
    """The network's logits. A slot's operations, candidates and spans share one softmax."""

    operations: Array  # [queries, 3]
    requests: Array  # [queries]
    candidates: Array  # [candidates]
    removals: Array  # [candidates]
    spans: Array  # [queries, spans]
    echoes: Array  # [candidates, 2]: the system names it because it is held, or unprompted
    sources: Array  # [candidates]: the token that speaks most for each


@dataclass(frozen=True)
class Features:
    """The network's inputs, and what is needed to read its outputs."""

    inputs: dict[str, Array]
    passage: Passage
    candidates: list[tuple[int, str]]  # slot row and value
    columns: list[Array]  # by slot row: where its candidates are
    candidate_matches: Array  # [features, candidates, words + 1]
    spans: list[tuple[int, int]]  # first and last word

    def user_says(self, columns: Array | Sequence[int] | int) -> bool:
        """Whether any of these candidates is spelt out in the user's words, more or less."""
        matches = self.candidate_matches[FUZZY, columns, self.passage.first_user_word :]
        return bool((matches > CLEAR_MATCH).any())


def featurise(
    vocabulary: Vocabulary, catalogue: Catalogue, turn: Turn, user: str, held: Held
) -> Features:
    """Describe `user`, one of the turn's hypotheses, given the values held so far."""
    acts = _understood(turn.acts, catalogue)
    passage = lay_out(vocabulary, turn.system or _verbalised(acts), user)
    extras = _unlisted_candidates(catalogue, acts, held)
    owners, columns, vectors = catalogue.owners, catalogue.columns, catalogue.value_vectors
    found = [catalogue.matcher(passage.words)]
    if extras:
        owners = np.append(owners, [row for row, _ in extras])
        columns = columns_by_slot(owners, len(catalogue.slots))
        # They are found by their words and flags alone, which spares an encoder pass.
        vectors = np.pad(vectors, ((0, len(extras)), (0, 0)))
        found.append(Matcher([[value] for _, value in extras])(passage.words))
    candidates = catalogue.values + extras

    matches = compared(found)
    query_count = len(catalogue.query_vectors)
    candidate_matches = matches[:, query_count:]
    query_matches = np.zeros((2 * MATCH_FEATURES, query_count, matches.shape[2]), np.float32)
    query_matches[:MATCH_FEATURES] = matches[:, :query_count]
    for row, own in enumerate(columns):
        query_matches[MATCH_FEATURES:, row] = candidate_matches[:, own].max(axis=1, initial=0)

    status, flags = _context(catalogue, acts, held, extras)
    spans, span_tokens = _spans(passage) if catalogue.open_rows else ([], [])
    inputs = {
        "tokens": vocabulary.vectors(passage.ids),
        "roles": passage.roles,
        "queries": catalogue.query_vectors,
        "status": status,
        "query_matches": query_matches.take(passage.word_of_token, axis=2).transpose(1, 2, 0),
        "values": vectors,
        "owners": owners,
        "flags": flags,
        "value_matches": candidate_matches.take(passage.word_of_token, axis=2),
        "span_tokens": np.array(span_tokens or [(0, 0)], dtype=np.int64),
    }
    if not candidates:  # ONNX Runtime's reductions need a row, though nothing will read it
        inputs["values"] = np.zeros((1, vocabulary.width), dtype=np.float32)
        inputs["owners"] = np.zeros(1, dtype=np.int64)
        inputs["flags"] = np.zeros((1, len(Flag)), dtype=np.float32)
        inputs["value_matches"] = np.zeros((MATCH_FEATURES, 1, len(passage.ids)), dtype=np.float32)
    return Features(inputs, passage, candidates, columns, candidate_matches, spans)


def _understood(acts: Sequence[Act], catalogue: Catalogue) -> list[Act]:
    """Keep the acts that are about the schema, in its spelling. The rest have no effect."""
    kept = []
    for act in acts:
        if act.act not in KNOWN_ACTS:
            continue
        if slot := catalogue.schema.find_slot(act.slot):
            value = slot.resolve(act.value)
            if value or not act.value.strip():
                kept.append(Act(act.act, slot.name, value or ""))
        elif item := catalogue.schema.find_request(act.slot):
            kept.append(Act(act.act, item))
    return kept


def _verbalised(acts: Sequence[Act]) -> str:
    text = " ".join(f"{act.act} {act.slot} {act.value}".rstrip() + "." for act in acts)
    return text[-limits.TURN_CHARACTERS :]  # only a cue: every act is also in `status` and `flags`


def _unlisted_candidates(
    catalogue: Catalogue, acts: Sequence[Act], held: Held
) -> list[tuple[int, str]]:
    """Open slots' values that the system named, or that a list holds and could lose."""
    slots = catalogue.schema.slots
    named = [
        (name, value) for name, values in held.items() if slots[name].multiple for value in values
    ]
    named += [(act.slot, act.value) for act in acts if act.value]
    distinct: dict[tuple[int, str], str] = {}
    for name, value in named:
        if slots[name].is_open and value != DONTCARE:
            distinct.setdefault((catalogue.slot_rows[name], fold(value)), value)
    return [(row, value) for (row, _), value in sorted(distinct.items())]


def _context(
    catalogue: Catalogue, acts: Sequence[Act], held: Held, extras: Sequence[tuple[int, str]]
) -> tuple[Array, Array]:
    status = np.zeros((len(catalogue.query_vectors), len(Status)), dtype=np.float32)
    flags = np.zeros((len(catalogue.values) + len(extras), len(Flag)), dtype=np.float32)
    first_extra = len(catalogue.values)
    extra_columns = {(row, fold(v)): first_extra + i for i, (row, v) in enumerate(extras)}

    def columns(row: int, values: Sequence[str]) -> list[int]:
        found = (
            catalogue.value_columns.get((row, value), extra_columns.get((row, fold(value))))
            for value in values
        )
        return [column for column in found if column is not None]

    status[len(catalogue.slots) :, Status.IS_REQUESTABLE] = 1
    named: dict[int, list[str]] = {}
    for act in acts:
        for rows in (catalogue.slot_rows, catalogue.request_rows):
            if act.slot in rows:
                status[rows[act.slot], Status[act.act.upper()]] = 1
        if act.value:
            row = catalogue.slot_rows[act.slot]
            named.setdefault(row, []).append(act.value)
            # To request a value is to ask whether it is right.
            flag = Flag.CONFIRM if act.act == "request" else Flag[act.act.upper()]
            flags[columns(row, [act.value]), flag] = 1

    for row, slot in enumerate(catalogue.slots):
        values = held.get(slot.name, ())
        status[row, Status.IS_DONTCARE] = DONTCARE in values
        status[row, Status.HAS_VALUE] = bool(values) and DONTCARE not in values
        status[row, Status.IS_OPEN] = slot.is_open
        status[row, Status.IS_MULTIPLE] = slot.multiple
        status[row, Status.IS_BOOLEAN] = slot.type == "boolean"
        if slot.multiple:
            flags[columns(row, values), Flag.HELD] = 1
        if said := named.get(row):
            status[row, Status.NAMED_VALUE] = 1
            status[row, Status.NAMED_HELD_VALUE] = bool({*map(fold, said)} & {*map(fold, values)})
            flags[columns(row, said[:1]), Flag.NAMED_FIRST] = 1
            flags[columns(row, said[-1:]), Flag.NAMED_LAST] = 1
    return status, flags


def _spans(passage: Passage) -> tuple[list[tuple[int, int]], list[tuple[int, int]]]:
    """Every short run of one speaker's words, by word and by token."""
    first_token: dict[int, int] = {}
    last_token: dict[int, int] = {}
    for token, word in enumerate(passage.word_of_token.tolist()):
        first_token.setdefault(word, token)
        last_token[word] = token
    bounds = passage.word_bounds
    spans = [
        (first, last)
        for start, end in ((0, passage.first_user_word), (passage.first_user_word, len(bounds)))
        for first in range(start, end)
        if first in first_token
        for last in range(first, min(first + _LONGEST_SPAN, end))
        if last in last_token and bounds[last][1] - bounds[first][0] <= limits.VALUE_CHARACTERS
    ]
    return spans, [(first_token[first], last_token[last]) for first, last in spans]

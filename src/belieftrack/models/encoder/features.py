"""One hypothesis of one turn as the network's input. Training and tracking both use this."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from belieftrack import limits
from belieftrack.dialogue import Act
from belieftrack.models.encoder.passage import Passage, lay_out
from belieftrack.models.encoder.situation import Flag, Lending, Situation, Status
from belieftrack.models.encoder.vocabulary import unit
from belieftrack.models.matching import CLEAR_MATCH, FUZZY, MATCH_FEATURES, Matcher, compared
from belieftrack.models.runtime import Array
from belieftrack.spoken import as_numeral

# The columns of the network's `operations` output.
KEEP, SET_DONTCARE, CLEAR = range(3)
QUERY_MATCHES = 2 * MATCH_FEATURES + 1  # with its name, any of its values, and those it holds
SHAPES = 3  # of a word: it has a capital, it has a digit, it is a number in letters

# The axes of each input: tokens, queries, values, spans and sources, or "." for a fixed one.
AXES = {
    "tokens": "T.",
    "words": "T.",
    "roles": "T",
    "shapes": "T.",
    "queries": "Q..",
    "query_words": "Q..",
    "status": "Q.",
    "query_matches": "QT.",
    "values": "V.",
    "value_words": "V.",
    "owners": "V",
    "flags": "V.",
    "value_matches": ".VT",
    "span_tokens": "P.",
    "sources": "S..",
    "source_words": "S..",
    "lending": "S.",
}


class Outputs(NamedTuple):
    """The network's logits. A slot's operations, candidates, spans and copies share one softmax."""

    operations: Array  # [queries, 3]
    requests: Array  # [queries]
    candidates: Array  # [candidates]
    removals: Array  # [candidates]
    spans: Array  # [queries, spans]
    copies: Array  # [queries, sources]
    namings: Array  # [queries, spans]: the system names this value, against 0 for naming none
    echoes: Array  # [candidates, 2]: the system names it because it is held, or unprompted
    origins: Array  # [candidates]: the token that speaks most for each


@dataclass(frozen=True)
class Features:
    """The network's inputs, and what is needed to read its outputs."""

    inputs: dict[str, Array]
    passage: Passage
    candidates: list[tuple[int, str]]  # slot row and value
    owners: Array  # [candidates]: the slot rows
    candidate_matches: Array  # [features, candidates, words + 1]
    spans: Array  # [spans, 2]: first and last word

    def columns(self, row: int) -> Array:
        """Where a slot's candidates are."""
        return np.flatnonzero(self.owners == row)

    def user_says(self, columns: Array | Sequence[int] | int) -> bool:
        """Whether any of these candidates is spelt out in the user's words, more or less."""
        matches = self.candidate_matches[FUZZY, columns, self.passage.first_user_word :]
        return bool((matches > CLEAR_MATCH).any())


def featurise(situation: Situation, user: str) -> Features:
    """Describe `user`, one of the turn's hypotheses."""
    view = situation.view
    embedder, language = view.embedder, view.schema.language
    vocabulary = embedder.vocabulary
    passage = lay_out(vocabulary, situation.turn.system or _verbalised(situation.acts), user)
    tokens, by_token = vocabulary.vectors(passage.ids), passage.word_of_token
    spans, span_tokens = passage.spans() if view.span_rows else (_NO_SPANS, _NO_SPANS)
    inputs = view.vectors._asdict() | {"owners": view.owners}

    found = [view.matcher(passage.words)]
    extras = sorted({*situation.flags, *view.shortlist(passage.words)} - view.value_columns.keys())
    if extras:
        wordings = [view.wordings(*extra) for extra in extras]
        found.append(Matcher(wordings, language)(passage.words))
        # They are found by their words and flags alone, which spares an encoder pass.
        words = np.array([embedder.words(each[0]) for each in wordings])
        inputs["values"] = np.concatenate([inputs["values"], np.zeros_like(words)])
        inputs["value_words"] = np.concatenate([inputs["value_words"], words])
        inputs["owners"] = np.append(view.owners, [row for row, _ in extras])
    candidates, owners = view.values + extras, inputs["owners"]
    columns = view.value_columns | {extra: len(view.values) + i for i, extra in enumerate(extras)}
    flags = np.zeros((len(candidates), len(Flag)), dtype=np.float32)
    for candidate, raised in situation.flags.items():
        flags[columns[candidate], raised] = 1

    name_matches, value_matches = np.split(compared(found), [len(view.names)], axis=1)
    held_matches = value_matches[FUZZY, None] * flags[:, Flag.HELD, None]
    by_value = np.concatenate([value_matches, held_matches])
    query_matches = np.concatenate([name_matches, _best_by_slot(by_value, owners, len(view.names))])
    # Only a list, which can lose a value, needs this flag. Any other slot would learn to ignore
    # a repeated value, which should strengthen a doubtful belief.
    flags[situation.status[owners, Status.IS_MULTIPLE] == 0, Flag.HELD] = 0
    inputs |= {
        "tokens": tokens,
        "words": unit(vocabulary.centred(tokens)),
        "roles": passage.roles,
        "shapes": _shapes(passage, language)[by_token],
        "status": situation.status,
        "query_matches": query_matches.transpose(1, 2, 0).take(by_token, axis=1),
        "flags": flags,
        "value_matches": value_matches.take(by_token, axis=2),
        "span_tokens": span_tokens,
        **_sources(situation),
    }
    return Features(_with_a_row(inputs), passage, candidates, owners, value_matches, spans)


_NO_SPANS = np.zeros((0, 2), dtype=np.int64)


def _verbalised(acts: Sequence[Act]) -> str:
    text = " ".join(f"{act.act} {act.slot} {act.value}".rstrip() + "." for act in acts)
    return text[-limits.TURN_CHARACTERS :]  # only a cue: every act is also in `status` and `flags`


def _best_by_slot(value_matches: Array, owners: Array, queries: int) -> Array:
    best = np.zeros((len(value_matches), queries, value_matches.shape[2]), dtype=np.float32)
    if len(owners):
        order = owners.argsort(kind="stable")
        starts = np.flatnonzero(np.diff(owners[order], prepend=-1))
        ordered = value_matches.transpose(1, 0, 2)[order].reshape(len(owners), -1)
        maxima = np.maximum.reduceat(ordered, starts).reshape(len(starts), len(best), -1)
        best[:, owners[order[starts]]] = maxima.transpose(1, 0, 2)
    return best


def _shapes(passage: Passage, language: str) -> Array:
    shapes = [
        (passage.text[start].isupper(), not word.isalpha(), as_numeral(word, language) != word)
        for word, (start, _) in zip(passage.words, passage.word_bounds, strict=True)
    ]
    return np.array([*shapes, (False,) * SHAPES], dtype=np.float32)


def _sources(situation: Situation) -> dict[str, Array]:
    catalogue, sources = situation.catalogue, situation.sources
    rows = [source.row for source in sources]
    vectors = catalogue.vectors if sources else situation.view.vectors
    words = vectors.query_words[rows]
    for each, source in zip(words, sources, strict=True):
        each[1] = catalogue.embedder.words(source.value)  # in place of the description
    lending = np.array([source.status for source in sources], np.float32).reshape(-1, len(Lending))
    return {"sources": vectors.queries[rows], "source_words": words, "lending": lending}


def _with_a_row(inputs: dict[str, Array]) -> dict[str, Array]:
    """ONNX Runtime's reductions need a row on every axis, though nothing will read it."""
    for name, array in inputs.items():
        if not array.size:
            inputs[name] = np.zeros([size or 1 for size in array.shape], array.dtype)
    return inputs

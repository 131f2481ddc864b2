"""One hypothesis of one turn as the network's input. Training and tracking both use this."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np

from belieftrack import limits
from belieftrack.dialogue import Act
from belieftrack.errors import DialogueError
from belieftrack.models.encoder.candidates import Candidates
from belieftrack.models.encoder.passage import Passage, lay_out
from belieftrack.models.encoder.situation import Flag, Lending, Situation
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

# Outputs that an exported network computes only when asked, by the input that asks.
OPTIONAL = {
    "wants_spans": ("spans", "namings"),
    "wants_copies": ("copies",),
    "wants_echoes": ("echoes",),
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
    candidates: Candidates
    candidate_matches: Array  # [features, candidates, words + 1]
    spans: Array  # [spans, 2]: first and last word

    def user_says(self, columns: Array | Sequence[int] | int) -> bool:
        """Whether any of these candidates is spelt out in the user's words, more or less."""
        matches = self.candidate_matches[FUZZY, columns, self.passage.first_user_word :]
        return bool(np.count_nonzero(matches > CLEAR_MATCH))


def featurise(situation: Situation, user: str) -> Features:
    """Describe `user`, one of the turn's hypotheses."""
    view = situation.view
    embedder, language = view.embedder, view.schema.language
    vocabulary = embedder.vocabulary
    passage = lay_out(vocabulary, situation.turn.system or _verbalised(situation.acts), user)
    _check_size(len(view.names), len(passage.ids))
    tokens, by_token = vocabulary.vectors(passage.ids), passage.word_of_token
    spans, span_tokens = passage.spans() if view.span_rows else (_NO_SPANS, _NO_SPANS)
    inputs, candidates = view.vectors._asdict(), view.candidates

    found = [view.matcher(passage.words)]
    wanted = {*situation.flags, *view.shortlist(passage.words)}
    if extras := sorted(value for value in wanted if value not in candidates.columns):
        wordings = [view.wordings(*extra) for extra in extras]
        found.append(Matcher(wordings, language)(passage.words))
        # They are found by their words and flags alone, which spares an encoder pass.
        words = np.array([embedder.words(each[0]) for each in wordings])
        inputs["values"] = np.concatenate([inputs["values"], np.zeros_like(words)])
        inputs["value_words"] = np.concatenate([inputs["value_words"], words])
        candidates = candidates.plus(extras)

    matches, queries = compared(found), len(view.names)
    matches_by_token = matches.take(by_token, axis=2)
    inputs |= {
        "tokens": tokens,
        "words": unit(vocabulary.centred(tokens)),
        "roles": passage.roles,
        "shapes": _shapes(passage, language).take(by_token, axis=0),
        "status": situation.status,
        "query_matches": _query_matches(situation, candidates, matches_by_token),
        "owners": candidates.owners,
        "flags": _flags(situation, candidates),
        "value_matches": matches_by_token[:, queries:],
        "span_tokens": span_tokens,
        **_sources(situation),
    }
    return Features(_with_a_row(inputs), passage, candidates, matches[:, queries:], spans)


_NO_SPANS = np.zeros((0, 2), dtype=np.int64)


def _check_size(queries: int, tokens: int) -> None:
    if queries * tokens > limits.SLOT_TOKENS:  # every query reads every token
        raise DialogueError(
            f"{tokens:,} tokens for each of {queries:,} slots and requests are over the limit of "
            f"{limits.SLOT_TOKENS:,} in all; shorten the turn, or name its 'domains'."
        )


def _verbalised(acts: Sequence[Act]) -> str:
    text = " ".join(f"{act.act} {act.slot} {act.value}".rstrip() + "." for act in acts)
    return text[-limits.TURN_CHARACTERS :]  # only a cue: every act is also in `status` and `flags`


def _query_matches(situation: Situation, candidates: Candidates, matches: Array) -> Array:
    """From [features, names and candidates, tokens], each query's QUERY_MATCHES for each token."""
    queries = len(situation.view.names)
    by_value = matches[:, queries:]
    by_query = np.zeros((QUERY_MATCHES, queries, matches.shape[2]), dtype=np.float32)
    by_query[:MATCH_FEATURES] = matches[:, :queries]
    for row, columns in candidates.runs:
        best = by_query[MATCH_FEATURES:-1, row]
        np.maximum(best, np.maximum.reduce(by_value[:, columns], axis=1), out=best)
    for (row, value), raised in situation.flags.items():
        if Flag.HELD in raised:
            held = by_query[-1, row]
            np.maximum(held, by_value[FUZZY, candidates.columns[row, value]], out=held)
    return by_query.transpose(1, 2, 0)


def _flags(situation: Situation, candidates: Candidates) -> Array:
    flags = np.zeros((len(candidates.values), len(Flag)), dtype=np.float32)
    for (row, value), raised in situation.flags.items():
        for flag in raised:
            # Only a list, which can lose a value, needs HELD. Any other slot would learn to
            # ignore a repeated value, which should strengthen a doubtful belief.
            if flag != Flag.HELD or situation.view.slots[row].multiple:
                flags[candidates.columns[row, value], flag] = 1
    return flags


def _shapes(passage: Passage, language: str) -> Array:
    text, marks = passage.text, bytearray()
    for word, (start, _) in zip(passage.words, passage.word_bounds, strict=True):
        marks.extend(
            (text[start].isupper(), not word.isalpha(), as_numeral(word, language) != word)
        )
    marks.extend(bytes(SHAPES))
    return np.array(marks, dtype=np.float32).reshape(-1, SHAPES)


def _sources(situation: Situation) -> dict[str, Array]:
    catalogue, sources = situation.catalogue, situation.sources
    if not sources:
        return _no_sources(catalogue.embedder.vocabulary.width)
    rows = [source.row for source in sources]
    words = catalogue.vectors.query_words[rows]
    for each, source in zip(words, sources, strict=True):
        each[1] = catalogue.embedder.words(source.value)  # in place of the description
    lending = np.array([source.status for source in sources], np.float32)
    return {"sources": catalogue.vectors.queries[rows], "source_words": words, "lending": lending}


@cache
def _no_sources(width: int) -> dict[str, Array]:
    shapes = {"sources": (2, width), "source_words": (3, width), "lending": (len(Lending),)}
    return {name: np.zeros((1, *shape), np.float32) for name, shape in shapes.items()}


def _with_a_row(inputs: dict[str, Array]) -> dict[str, Array]:
    """ONNX Runtime's reductions need a row on every axis, though nothing will read it."""
    for name, array in inputs.items():
        if not array.size:
            inputs[name] = np.zeros([size or 1 for size in array.shape], array.dtype)
    return inputs

"""Morph-fitting's rules (Vulić et al. 2017): inflections attract, derived antonyms repel.

The rules over-generate, as the paper's do. A pair counts only if both words are in the vocabulary.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations

from belieftrack.errors import VectorsError, quoted, suggest
from belieftrack.vectors.pairs import Constraints, Pair

_LEAST_LETTERS = 3  # shorter words are nearly all function words, which the rules would mangle
_UMLAUTS = {"a": "ä", "o": "ö", "u": "ü", "au": "äu"}


@dataclass(frozen=True)
class _Rules:
    paradigms: Callable[[str], Iterable[Sequence[str]]]  # sets of forms that go with a word
    negating_prefixes: str
    opposite_suffixes: Pair | None = None


def morphological_constraints(words: Iterable[str], language: str) -> Constraints:
    """Apply a language's rules to a vocabulary."""
    if language not in _RULES:
        raise VectorsError(
            f"there are no morphological rules for {quoted(language)}; {suggest(language, _RULES)}"
        )
    rules = _RULES[language]
    known = {word for word in words if len(word) >= _LEAST_LETTERS and word.isalpha()}
    attract: set[Pair] = set()
    opposed: set[Pair] = set()
    for word in known:
        for forms in rules.paradigms(word):
            attract.update(combinations(sorted({word, *known.intersection(forms)}), 2))
        opposites = [prefix + word for prefix in rules.negating_prefixes.split()]
        if rules.opposite_suffixes and word.endswith(suffix := rules.opposite_suffixes[0]):
            opposites.append(word.removesuffix(suffix) + rules.opposite_suffixes[1])
        opposed.update((word, other) for other in opposites if other in known)

    # What repels a word also repels its inflections.
    inflections = defaultdict(list)
    for a, b in attract:
        inflections[a].append(b)
        inflections[b].append(a)
    both_ways = [*opposed, *((b, a) for a, b in opposed)]
    return Constraints(attract, opposed | {(f, b) for a, b in both_ways for f in inflections[a]})


def _endings(stem: str, endings: str) -> list[str]:
    return [stem + ending for ending in endings.split()]


def _english(word: str) -> Iterable[Sequence[str]]:
    forms = _endings(word, "s ed ing") + _endings(word[:-1], "ed ing" * word.endswith("e"))
    return [[form] for form in forms]


def _german(word: str) -> Iterable[Sequence[str]]:
    yield _endings(word, "e em en er es")
    if word.endswith("en"):
        stem = word[:-2]
        linked = stem + "e" * stem.endswith(("d", "t"))
        yield [stem + "e", *_endings(linked, "st t te test tet ten"), f"ge{linked}t"]
    if word.endswith("in"):
        yield [word + "nen"]
    if word[-1] in "aeiouy":
        yield [word + ("n" if word[-1] == "e" else "s")]
    yield [re.sub(r"(au|[aou])(?=[^aeiouäöü]+$)", lambda vowel: _UMLAUTS[vowel[0]], word) + "er"]


def _italian(word: str) -> Iterable[Sequence[str]]:
    if word[-1] in "aeio":
        yield _endings(word[:-1], "a e i o")
    if plural := {"ca": "che", "ga": "ghe", "go": "ghi"}.get(word[-2:]):
        yield [word[:-2] + plural]
    conjugations = {
        "are": ("a ate ano", "at"),
        "ere": ("e ete ono", "ut"),
        "ire": ("e ite ono", "it"),
    }
    if word[-3:] in conjugations:
        stem, (present, participle) = word[:-3], conjugations[word[-3:]]
        yield _endings(stem, f"o i iamo {present}") + _endings(stem + participle, "a e i o")


_RULES = {
    "en": _Rules(_english, "dis il un in im ir mis non anti", ("ful", "less")),
    "de": _Rules(_german, "un nicht anti ir in miss", ("voll", "los")),
    "it": _Rules(_italian, "in ir im anti"),
}

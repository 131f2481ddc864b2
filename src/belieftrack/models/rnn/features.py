"""A turn as weighted n-grams: lexical ones, and delexicalised ones for each slot and value.

Training and tracking both use this.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from belieftrack.dialogue import Act, Turn
from belieftrack.models.rnn.tagging import REQUESTS, Tag, Tagger, Track
from belieftrack.models.words import find_words, normal_form
from belieftrack.schema import Schema

Bag = dict[str, float]

_ORDERS = 1, 2, 3
_VALUE, _SLOT = "<value>", "<slot>"
# A recogniser is surer of its first hypothesis than it should be, so scores are flattened.
_SCORE_POWER = 0.3
_LEAST_CUE = 0.1


@dataclass
class TurnFeatures:
    """The paper's f_l is `lexical`; its f_d is a slot's bag and a value's together."""

    understood: float
    lexical: Bag = field(default_factory=lambda: defaultdict(float))
    cues: Bag = field(default_factory=dict)  # the likely unigrams and bigrams, and the acts
    by_slot: dict[int, Bag] = field(default_factory=lambda: defaultdict(lambda: defaultdict(float)))
    by_value: dict[tuple[int, str], Bag] = field(
        default_factory=lambda: defaultdict(lambda: defaultdict(float))
    )
    mentions: dict[tuple[int, str], str] = field(default_factory=dict)  # the user's words


class Featuriser:
    """Describes turns under one schema."""

    def __init__(self, schema: Schema, tracks: Sequence[Track]) -> None:
        self.schema, self.tracks = schema, tracks
        self._rows = {track.name: row for row, track in enumerate(tracks)}
        self._tagger = Tagger(tracks)

    def __call__(self, turn: Turn) -> TurnFeatures:
        """Sum the n-grams of the hypotheses by their scores, and add the system's."""
        if not turn.heard():
            return TurnFeatures(understood=0.0)
        features = TurnFeatures(understood=min(1.0, sum(each.score for each in turn.user)))
        total = sum(each.score**_SCORE_POWER for each in turn.user)
        for hypothesis in turn.heard():
            text, weight = normal_form(hypothesis.text), hypothesis.score**_SCORE_POWER / total
            words, bounds = find_words(text)
            _add(features.lexical, "user", _ngrams(words), weight)
            for row, tags in self._tagger(words).items():
                _add_tagged(features, "user", row, words, tags, weight)
                for start, end, value in tags:
                    said = text[bounds[start][0] : bounds[end - 1][1]]
                    features.mentions.setdefault((row, value), said)

        words, _ = find_words(normal_form(turn.system))
        for row, tags in self._tagger(words).items():
            _add_tagged(features, "system", row, words, tags, 1.0)
        if not turn.acts:  # the paper's systems all give acts; for others the words stand in
            _add(features.lexical, "system", words, 1.0)
        for act in turn.acts:
            self._add_act(features, act)
        features.cues = {"always": 1.0} | {
            name: weight
            for name, weight in features.lexical.items()
            if weight >= _LEAST_CUE and name.count(" ") < 3 and not name.startswith("system")
        }
        return features

    def _add_act(self, features: TurnFeatures, act: Act) -> None:
        # Every feature holds the act's name, so an act that training never saw has no effect.
        name = f"act {act.act}"
        slot, item = self.schema.find_slot(act.slot), self.schema.find_request(act.slot)
        value = slot.resolve(act.value) if slot else None
        if (act.slot and not slot and not item) or (slot and act.value.strip() and not value):
            return
        features.lexical[name] = 1.0
        if item:
            features.lexical[f"{name} {item}"] = 1.0
            features.by_value[self._rows[REQUESTS], item][f"value {name}"] = 1.0
        if slot:
            row = self._rows[slot.name]
            features.lexical[f"{name} {slot.name}"] = 1.0
            features.by_slot[row][f"slot {name} {_VALUE if value else ''}"] = 1.0
            if value:
                features.by_value[row, self.tracks[row].spelled(value)][f"value {name}"] = 1.0


def _ngrams(words: Sequence[str]) -> list[str]:
    padded = ["<s>", *words, "</s>"]
    return [" ".join(padded[i : i + n]) for n in _ORDERS for i in range(len(padded) - n + 1)]


def _add(bag: Bag, prefix: str, ngrams: Sequence[str], weight: float) -> None:
    for ngram in dict.fromkeys(ngrams):
        bag[f"{prefix} {ngram}"] += weight


def _add_tagged(
    features: TurnFeatures,
    speaker: str,
    row: int,
    words: Sequence[str],
    tags: Sequence[Tag],
    weight: float,
) -> None:
    tokens, places, position = ["<s>"], [], 0
    for start, end, value in tags:
        tokens += words[position:start]
        places.append(len(tokens))
        tokens.append(_VALUE if value else _SLOT)
        position = end
    tokens += [*words[position:], "</s>"]

    by_value: dict[str, list[str]] = defaultdict(list)
    for place, tag in zip(places, tags, strict=True):
        by_value[tag.value] += [
            " ".join(tokens[first : first + n])
            for n in _ORDERS
            for first in range(max(0, place - n + 1), min(place, len(tokens) - n) + 1)
        ]
    tagged = [ngram for ngrams in by_value.values() for ngram in ngrams]
    _add(features.by_slot[row], f"slot {speaker}", tagged, weight)
    for value, ngrams in by_value.items():
        if value:
            _add(features.by_value[row, value], f"value {speaker}", ngrams, weight)

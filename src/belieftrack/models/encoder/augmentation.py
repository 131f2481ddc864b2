"""The variations on training turns that only the `encoder` model uses."""

from dataclasses import dataclass, replace
from random import Random

import numpy as np

from belieftrack.dialogue import Hypothesis
from belieftrack.models.encoder.features import Features
from belieftrack.models.encoder.lessons import Lesson
from belieftrack.models.matching import (
    CLEAR_MATCH,
    FUZZY,
    MATCH_FEATURES,
)
from belieftrack.models.words import words_of
from belieftrack.training.variation import Variation

_ASIDE_WORDS = range(5, 13)


@dataclass(frozen=True)
class Augmentation:
    """How often each variation is applied."""

    variation: Variation = Variation()
    hide_word: float = 0.15  # blank a matched word, leaving only its match features
    hide_matches: float = 0.15  # the reverse, for a whole turn: only meaning is left
    hide_meaning: float = 0.3  # of the values named, as those of a long list come without it
    add_aside: float = 0.15  # go on to ask for something, as another turn did

    def hide(self, features: Features, random: Random) -> None:
        """Blank parts of the network's inputs, in place."""
        inputs = features.inputs
        if random.random() < self.hide_matches:
            inputs["value_matches"][:] = 0
            inputs["query_matches"][..., MATCH_FEATURES:] = 0
            inputs["value_words"] = np.zeros_like(inputs["value_words"])
            return
        matched = features.candidate_matches[FUZZY] > CLEAR_MATCH  # [candidates, words]
        if self.hide_meaning and random.random() < self.hide_meaning:
            inputs["values"] = inputs["values"].copy()
            inputs["values"][matched.any(axis=1).nonzero()] = 0
        for word in matched.any(axis=0).nonzero()[0]:
            if random.random() < self.hide_word:
                for name in ("tokens", "words"):
                    inputs[name][features.passage.word_of_token == word] = 0


def is_aside(example: Lesson) -> bool:
    """Whether a turn only asks for something, in words that would mean the same after any other."""
    words = words_of(example.turn.heard()[0].text)
    if (
        example.before != example.after
        or not example.turn.requests
        or len(words) not in _ASIDE_WORDS
    ):
        return False
    if example.turn.domains:
        return False  # it would be out of place in a turn about others
    value_matches = example.catalogue.matcher(words)[FUZZY, len(example.catalogue.names) :]
    return not (value_matches > CLEAR_MATCH).any()


def with_aside(example: Lesson, aside: Lesson) -> Lesson:
    """The user says both turns in one breath."""
    turn, added = example.turn, aside.turn
    user = Hypothesis(f"{turn.heard()[0].text} {added.heard()[0].text}")
    requests = None if turn.requests is None else turn.requests + (added.requests or ())
    return replace(example, turn=replace(turn, user=(user,), requests=requests))

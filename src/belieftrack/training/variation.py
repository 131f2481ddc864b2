"""Variations on training turns, so that a network learns patterns instead of values."""

import re
from dataclasses import dataclass, replace
from random import Random

from belieftrack.beliefs import Held
from belieftrack.dialogue import Hypothesis
from belieftrack.models.matching import CLEAR_MATCH, FUZZY, Matcher, matched_run
from belieftrack.models.words import find_words
from belieftrack.schema import DONTCARE, Schema
from belieftrack.training.examples import AnyExample
from belieftrack.training.proposals import with_proposal

_SYMBOLS = ".,?!-*#:)( \u200b😀🎉✨"


@dataclass(frozen=True)
class Variation:
    """How often each variation is applied."""

    swap_value: float = 0.3  # say another of the slot's values instead
    propose: float = 0.25  # of turns in which nothing happens: answer a proposal instead
    say_nothing: float = 0.02  # reply in symbols, which must leave the state alone
    transcribe: float = 0.0  # write it as a recogniser would, without capitals or punctuation
    drop_system: float = 0.05
    drop_acts: float = 0.1

    def __call__(self, example: AnyExample, schema: Schema, random: Random) -> AnyExample:
        """Pick one hypothesis by its score, and vary its wording and context."""
        is_idle = example.before == example.after and not example.turn.requests
        if is_idle and random.random() < self.propose:
            example = with_proposal(example, schema, random)
        turn = example.turn
        if random.random() < self.say_nothing:
            symbols = Hypothesis("".join(random.choices(_SYMBOLS, k=random.randint(1, 3))))
            silent = replace(turn, user=(symbols,), requests=turn.requests and ())
            return replace(example, turn=silent, after=example.before)
        heard = turn.heard()
        text = random.choices(heard, [hypothesis.score for hypothesis in heard])[0].text
        if random.random() < self.transcribe:
            text = re.sub(r"[,.?!;:]+( |$)", r"\1", text.lower()) or text
        system = "" if random.random() < self.drop_system else turn.system
        acts = () if random.random() < self.drop_acts else turn.acts
        if not (system or acts) and any(act.value for act in turn.acts):
            system = turn.system  # or a value that the user accepts would come from nowhere
        turn = replace(turn, user=(Hypothesis(text),), system=system, acts=acts)
        example = replace(example, turn=turn)
        for name, values in example.after.items():
            slot = schema.slots.get(name)
            if not slot or not slot.goal or turn.candidates:
                continue
            before = example.before.get(name, ())
            for value in values:
                is_new = value not in before and value != DONTCARE
                if is_new and slot.values and slot.type != "boolean":
                    other = random.choice(sorted(slot.values))
                    if other not in (*before, *values) and random.random() < self.swap_value:
                        example = _swapped(example, name, value, other)
        return example


def _swapped(example: AnyExample, slot: str, old: str, new: str) -> AnyExample:
    turn = example.turn
    matcher = Matcher([[old]])
    user = _reworded(turn.user[0].text, matcher, new)
    if user == turn.user[0].text:
        return example  # given in other words, which would still mean the old value
    acts = tuple(replace(act, value=new) if act.value == old else act for act in turn.acts)
    system = _reworded(turn.system, matcher, new)
    after: Held = {
        **example.after,
        slot: [new if value == old else value for value in example.after[slot]],
    }
    turn = replace(turn, user=(Hypothesis(user),), system=system, acts=acts)
    spellings = {name: each for name, each in (turn.spellings or {}).items() if name != slot}
    return replace(example, turn=replace(turn, spellings=spellings), after=after)


def _reworded(text: str, matcher: Matcher, new: str) -> str:
    """Replace every clear match in the text."""
    words, bounds = find_words(text)
    matches = matcher(words)[:, 0]
    runs = []
    while matches[FUZZY, word := int(matches[FUZZY].argmax())] > CLEAR_MATCH:
        first, last = matched_run(matches, word)
        runs.append((bounds[first][0], bounds[last][1]))
        matches[FUZZY, max(first - 2, 0) : last + 3] = 0  # neighbours score as part of the match
    for start, end in sorted(runs, reverse=True):
        text = text[:start] + new + text[end:]
    return text

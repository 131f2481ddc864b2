"""Model-written exchanges in which the system proposes a value and the user says yes or no.

Corpora have few of these, and nearly all end in yes. Left to them, a model takes whatever the
system proposes. Training mixes these in; tracking never looks at the phrases.
"""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from belieftrack.dialogue import Act, Hypothesis, Turn
from belieftrack.schema import Schema
from belieftrack.training.examples import AnyExample


class _Phrases(NamedTuple):
    """Alternatives are separated by "|"."""

    confirm: str
    offer: str
    yes: str
    no: str


_PHRASES = {
    "en": _Phrases(
        confirm="Did you say {}?|{}, is that right?|So you want {}?|Just to check: {}?",
        offer="How about {}?|Would you like {}?|Shall we go with {} then?|Would {} work for you?",
        yes="yes|Yes please.|yeah|Yes, that's right.|Sure.|correct|Yes, let's do that.",
        no="no|No, thanks.|nope|No, that's wrong.|I'd rather not.|not that|No, I don't want that.",
    ),
    "de": _Phrases(
        confirm="Sagten Sie {}?|{}, ist das richtig?|Sie möchten also {}?",
        offer="Wie wäre es mit {}?|Möchten Sie {}?|Wäre {} in Ordnung?",
        yes="ja|Ja, bitte.|Genau.|Ja, das stimmt.|gerne|Ja, machen wir das.",
        no="nein|Nein, danke.|Nein, das stimmt nicht.|Lieber nicht.|Nein, das möchte ich nicht.",
    ),
    "it": _Phrases(
        confirm="Ha detto {}?|{}, è corretto?|Quindi vuole {}?",
        offer="Che ne dice di {}?|Preferisce {}?|Le andrebbe bene {}?",
        yes="sì|Sì, grazie.|Esatto.|Sì, è giusto.|certo|Sì, facciamo così.",
        no="no|No, grazie.|No, è sbagliato.|Meglio di no.|No, non lo voglio.",
    ),
}


def with_proposal(example: AnyExample, schema: Schema, random: Random) -> AnyExample:
    """Put a proposal in place of the example's turn, if the language has phrases for one."""
    phrases = _PHRASES.get(schema.language)
    slots = [
        s
        for s in schema.slots.values()
        if s.values and s.goal and not s.multiple and s.type != "boolean"
    ]
    if not phrases or not slots:
        return example
    slot = random.choice(slots)
    held = example.before.get(slot.name, ())
    values = [value for value in slot.values if value not in held]
    if not values:
        return example

    def pick(alternatives: str) -> str:
        return random.choice(alternatives.split("|"))

    act, question = random.choice([("confirm", phrases.confirm), ("offer", phrases.offer)])
    value, accepts = random.choice(values), random.random() < 0.5
    turn = Turn(
        user=(Hypothesis(pick(phrases.yes if accepts else phrases.no)),),
        system=pick(question).format(value),
        acts=(Act(act, slot.name, value),) if random.random() < 0.6 else (),
        requests=example.turn.requests,
        domains=example.turn.domains,
    )
    after = {**example.before, slot.name: [value]} if accepts else example.before
    return replace(example, turn=turn, after=after)

"""The 2015 paper's six domains: DSTC2, and public stand-ins for the five that are not to be had.

The paper's dialogues are each about one domain. A stand-in takes the dialogues that open with
its domain, up to the first turn about another, so no dialogue is in two of them.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice, takewhile
from random import Random

from belieftrack.corpora import CORPORA
from belieftrack.dialogue import Dialogue
from belieftrack.domains import domains_by_turn, turns_about
from belieftrack.formats.sgd import read_folder
from belieftrack.labels import resolve_labels
from belieftrack.models.listing import seen_values
from belieftrack.schema import Schema
from belieftrack.sources import load_dialogues, load_schema
from belieftrack.training.data import TrainingData, gather
from belieftrack.validation import fold

CAMBRIDGE = "cambridge"

_VALIDATION_SIZE = 100
_MOST_TEST_SIZE = 300


@dataclass(frozen=True)
class StandIn:
    """What takes the place of one of the paper's domains."""

    original: str
    corpus: str
    domain: str
    size: int  # the paper's training dialogues; a stand-in has as many if it can

    @property
    def label(self) -> str:
        """How tables name it."""
        corpus = {"dstc2": "DSTC2", "sgd": "SGD", "multiwoz-2.1": "MultiWOZ"}[self.corpus]
        return f"{corpus} {self.domain}".strip()


STAND_INS = {
    CAMBRIDGE: StandIn("Cambridge Restaurants", "dstc2", "", 2118),
    "sf": StandIn("SF Restaurants", "multiwoz-2.1", "restaurant", 1608),
    "michigan": StandIn("Michigan Restaurants", "sgd", "Restaurants_1", 845),
    "tourist": StandIn("Tourist Information", "multiwoz-2.1", "attraction", 2039),
    "hotels": StandIn("SF Hotels", "multiwoz-2.1", "hotel", 1086),
    "laptops": StandIn("Laptops", "sgd", "Events_2", 900),
}
CURVES = {"michigan": "rth", "laptops": "rthl"}  # the new domain, and the group it is pooled with


@dataclass(frozen=True)
class Domain:
    """A domain's goal slots, each with a list of values, and its dialogues."""

    data: TrainingData
    test: list[Dialogue]


@cache
def load_domain(name: str, most: int | None = None) -> Domain:
    """Build a domain, with at most `most` dialogues in each split."""
    stand_in = STAND_INS[name]
    if name == CAMBRIDGE:
        schema = load_schema("dstc2")
        if most:
            splits = [list(islice(load_dialogues(f"dstc2:{s}"), most)) for s in ("train", "dev")]
        else:
            data = gather(["dstc2"], [], None, seed=0)
            splits = [data.training, data.validation]
        splits.append(list(islice(load_dialogues("dstc2:test"), most)))
    else:
        schema = load_schema(f"{stand_in.corpus}:train@{stand_in.domain}")
        splits = _splits(stand_in, most)
    goals = {name: slot for name, slot in schema.slots.items() if slot.goal}
    schema = replace(schema, slots=goals, requests={})
    training, validation, test = ([_goals_only(d, schema) for d in split] for split in splits)

    # As in the paper, a domain's ontology is known in advance, so it lists every split's values.
    listed = seen_values(schema, training + validation + test)
    slots = {key: replace(goals[key], values=dict.fromkeys(v, ())) for key, v in listed.items()}
    schema = replace(schema, slots={k: s for k, s in (goals | slots).items() if s.values})
    training, validation, test = (
        [resolve_labels(dialogue, schema) for dialogue in split]
        for split in (training, validation, test)
    )
    Random(0).shuffle(training)  # so that the first so many are a fair sample
    return Domain(TrainingData(schema, training, validation), test)


def _splits(stand_in: StandIn, most: int | None) -> list[list[Dialogue]]:
    sizes = [min(n, most or n) for n in (stand_in.size, _VALIDATION_SIZE, _MOST_TEST_SIZE)]
    if stand_in.corpus != "sgd":
        parts = (load_dialogues(f"{stand_in.corpus}:{s}") for s in ("train", "dev", "test"))
        openings = (_openings(part, stand_in.domain) for part in parts)
        return [list(islice(part, size)) for part, size in zip(openings, sizes, strict=True)]
    # SGD's dev and test splits are about other services, so its train split is divided.
    dialogues = read_folder(CORPORA["sgd"].locate("train"), stand_in.domain)
    pool = list(islice(_openings(dialogues, stand_in.domain), most and sum(sizes)))
    Random(0).shuffle(pool)
    remaining = iter(pool)
    return [list(islice(remaining, size)) for size in sizes]


def _openings(dialogues: Iterable[Dialogue], domain: str) -> Iterator[Dialogue]:
    for dialogue in dialogues:
        if opening := list(takewhile({fold(domain)}.__eq__, domains_by_turn(dialogue))):
            yield turns_about(replace(dialogue, turns=dialogue.turns[: len(opening)]), domain)


def _goals_only(dialogue: Dialogue, schema: Schema) -> Dialogue:
    states = (
        {k: v for k, v in (t.state or {}).items() if k in schema.slots} for t in dialogue.turns
    )
    pairs = zip(dialogue.turns, states, strict=True)
    return replace(dialogue, turns=tuple(replace(t, state=s, requests=None) for t, s in pairs))

"""SGD and MultiWOZ under the many schemas that other developers might have written for them.

A model that met each slot under one name and one description would learn those, not how to read
them. So each dialogue gets one of several styles: reworded, typed, listed, or stripped.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from random import Random

from belieftrack.corpora import CORPORA
from belieftrack.dialogue import Dialogue, Turn
from belieftrack.formats.schemas import read_schema
from belieftrack.labels import resolve_labels
from belieftrack.schema import DONTCARE, Schema, Slot, SlotType
from belieftrack.training.data import TrainingData
from belieftrack.validation import fold

_SGD_TODAY = date(2019, 3, 1)
_STYLES = 12  # for each set of domains
_MOST_LISTED = 150

# Other names and descriptions for MultiWOZ's slots, which have none. "{}" is the domain.
_MULTIWOZ = {
    "area": ("part of town|location", "area of the city where the {} is"),
    "name": ("title|{} name", "name of the {}"),
    "type": ("category|kind", "what kind of {} it is"),
    "pricerange": ("price|budget|price_level", "how expensive the {} is"),
    "food": ("cuisine|food type", "kind of food that the {} serves"),
    "stars": ("star rating|rating", "how many stars the {} has"),
    "internet": ("wifi|has_internet", "whether the {} must have internet"),
    "parking": ("free parking|has_parking", "whether the {} must have parking"),
    "book day": ("day|booking day", "day of the {} booking"),
    "book people": ("people|party_size|guests", "how many people the {} booking is for"),
    "book stay": ("nights|length of stay", "number of nights at the {}"),
    "book time": ("time|booking time", "time of the {} booking"),
    "day": ("travel day|weekday", "day of the {} journey"),
    "departure": ("origin|from", "where the {} leaves from"),
    "destination": ("to|going to", "where the {} goes to"),
    "leaveat": ("departure time|leave_at", "when the {} leaves"),
    "arriveby": ("arrival time|arrive_by", "when the {} must arrive"),
}


@dataclass
class _Style:
    """A schema, and how the corpus's labels become its labels."""

    schema: Schema
    gives_domains: bool = False
    names: dict[str, str] = field(default_factory=dict)  # of slots and requests
    values: dict[tuple[str, str], str] = field(default_factory=dict)
    domains: dict[str, str] = field(default_factory=dict)

    def turn(self, turn: Turn) -> Turn:
        slots, names = self.schema.slots, self.names
        held = {k: v for k, v in (turn.state or {}).items() if names.get(k) in slots}
        others = turn.spellings or {}
        acts = (
            replace(
                a, slot=names.get(a.slot, ""), value=self.values.get((a.slot, a.value), a.value)
            )
            for a in turn.acts
        )
        asked = [names[k] for k in turn.requests or () if names.get(k) in self.schema.requests]
        return replace(
            turn,
            acts=tuple(acts),
            state={names[name]: (self._label(name, values[0]),) for name, values in held.items()},
            spellings={names[k]: (*values, *others.get(k, ())) for k, values in held.items()},
            requests=tuple(asked),
            domains=tuple(self.domains[d] for d in turn.domains if self.gives_domains),
        )

    def _label(self, name: str, value: str) -> str:
        slot, value = self.schema.slots[self.names[name]], self.values.get((name, value), value)
        return slot.understood(value, "en", _SGD_TODAY) or value


def restyled_sgd(dialogues: Sequence[Dialogue]) -> Iterator[TrainingData]:
    """Training dialogues, under the original schemas and SGD-X's five rewordings."""
    original, folder = CORPORA["sgd"].schema("train"), CORPORA["sgd"].locate("sgd_x") / "data"
    rewordings = [read_schema(folder / f"v{n}" / "train" / "schema.json") for n in range(1, 6)]
    return _restyled(dialogues, original, [original, *rewordings], other_domains=0)


def restyled_multiwoz(dialogues: Sequence[Dialogue]) -> Iterator[TrainingData]:
    """Training dialogues, less those with a label such as "4|5", under several wordings."""
    whole = CORPORA["multiwoz-2.1"].schema()
    slots = {
        name: replace(slot, values={v: () for v in slot.values if "|" not in v})
        for name, slot in whole.slots.items()
    }
    original, random = replace(whole, slots=slots), Random(0)
    rewordings = []
    for _ in range(4):
        reworded = {}
        for slot in slots.values():
            names, about = (part.format(slot.domain) for part in _MULTIWOZ[slot.own_name])
            name = f"{slot.domain}.{random.choice(names.split('|'))}"
            reworded[name] = replace(slot, name=name, description=about)
        rewordings.append(replace(original, slots=reworded))
    usable = [d for d in dialogues if not any("|" in v for _, v in _labels_of(d))]
    return _restyled(usable, original, [original, original, *rewordings], other_domains=3)


def _restyled(
    dialogues: Sequence[Dialogue], original: Schema, wordings: Sequence[Schema], other_domains: int
) -> Iterator[TrainingData]:
    groups = defaultdict(list)
    seen: dict[str, dict[str, str]] = defaultdict(dict)
    for number, dialogue in enumerate(resolve_labels(each, original) for each in dialogues):
        labels = _labels_of(dialogue)
        for name, value in labels:
            seen[name].setdefault(fold(value), value)
        domains = {original.slots[name].domain for name, _ in labels}
        domains.update(domain for turn in dialogue.turns for domain in turn.domains)
        groups[tuple(sorted(domains)), number % _STYLES].append(dialogue)
    for (own, number), group in sorted(groups.items()):
        random = Random(f"{own} {number}")
        others = random.sample(sorted(original.domains), random.randint(0, other_domains))
        wording = wordings[number % len(wordings)]
        if own or others:
            style = _style(original, wording, {*own, *others}, seen, random)
            turns = (tuple(map(style.turn, dialogue.turns)) for dialogue in group)
            restyled = [Dialogue("restyled", each, now=_SGD_TODAY) for each in turns]
            yield TrainingData(style.schema, restyled, [])


def _labels_of(dialogue: Dialogue) -> list[tuple[str, str]]:
    states = (turn.state or {} for turn in dialogue.turns)
    return sorted({(name, values[0]) for state in states for name, values in state.items()})


def _style(
    original: Schema,
    wording: Schema,
    domains: set[str],
    seen: Mapping[str, Mapping[str, str]],
    random: Random,
) -> _Style:
    is_described, is_typed, has_intents, has_requests, lists_much, is_flat, gives_domains = (
        random.random() < chance for chance in (0.8, 0.4, 0.7, 0.6, 0.5, 0.6, 0.6)
    )
    is_flat = is_flat and len(domains) == 1
    renamed = dict(zip(original.domains, wording.domains, strict=True))
    kept = {renamed[d]: wording.domains[renamed[d]] * is_described for d in sorted(domains)}
    slots: dict[str, Slot] = {}
    requests: dict[str, str] = {}
    style = _Style(Schema(slots, requests, domains={} if is_flat else kept), gives_domains)
    style.domains = renamed

    def named(old: str, new: str) -> str:
        return style.names.setdefault(old, new.partition(".")[2] if is_flat else new)

    for old, new in zip(original.slots.values(), wording.slots.values(), strict=True):
        # MultiWOZ's hotel type has become a boolean, which no description could explain.
        if old.domain not in domains or not (old.goal or has_intents) or old.name == "hotel.type":
            continue
        if not old.goal:
            pairs = zip(old.values, new.values, strict=True)
            style.values |= {(old.name, before): after for before, after in pairs}
        slot_type, values = _type_of(old), new.values if not old.goal else old.values
        used = [value for value in seen[old.name].values() if value != DONTCARE]
        if is_typed and slot_type != "text":
            values = values if slot_type == "boolean" or (len(values) < 12 and lists_much) else {}
        elif len(values) > 30 and not lists_much:
            values = {}
        elif not values and slot_type == "text" and len(used) < _MOST_LISTED:
            values = dict.fromkeys(used, ()) if random.random() < 0.12 else {}
        name = named(old.name, new.name)
        slots[name] = replace(
            new,
            name=name,
            description=new.description * is_described,
            values=values,
            type=slot_type if is_typed else old.type,
            domain="" if is_flat else new.domain,
        )
    for before, after in zip(original.requests, wording.requests, strict=True):
        if has_requests and original.domain_of(before) in domains:
            requests[named(before, after)] = wording.requests[after] * is_described
    return style


def _type_of(slot: Slot) -> SlotType:
    name = slot.own_name
    if name.endswith("date"):
        return "date"
    if name.endswith(("time", "leaveat", "arriveby")):
        return "time"
    is_count = slot.values and all(value.isdigit() for value in slot.values)
    return "integer" if is_count or name == "number_of_days" else slot.type
